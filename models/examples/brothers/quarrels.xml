<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note>Spite, jealousy and blows. Dislike alone gives a snub; with anger it gives worse.</note>

  <goal id="make_miserable" target="character" role="sibling" weight="0.7"
        wants="target.ekman.sadness above 0.15">
    <require name="off duty" that="job.on_duty == 0"/>
    <require name="dislikes them" that="tie(self, target).bond.liking below 0"/>
    <require name="no longer meek" that="job.deference below 0.3"/>
    <require name="provoked"
             that="ekman.anger above 0.3
                   or any(memories, it is overture and it.actor is target and it.age below 5)"/>
  </goal>

  <action id="snub" tags="personal harm" target="character" weight="0" duration="2" cooldown="8"
          amount="0.2" story="{actor} snubs {target}">
    <consider name="they have just reached out"
              input="any(memories, it is overture and it.actor is target and it.age below 5)">
      <note>As a requirement, the planner would try to bring it about.</note>
    </consider>
  </action>

  <action id="argue" tags="personal harm blameworthy" target="character" weight="0.7" reach="3"
          duration="4" cooldown="15 + 10 * random()" amount="0.2"
          story="{actor} argues with {target}">
    <require name="off duty" that="job.on_duty == 0"/>
    <require name="dislikes them" that="tie(self, target).bond.liking below 0"/>
    <require name="in sight" that="sees(self, target)" throughout="true"/>
    <consider name="anger" input="ekman.anger" from="0.3" to="0.6"/>
    <effect add="-0.2" to="ekman.anger"/>
  </action>

  <action id="attack" tags="personal violence harm blameworthy" target="character" reach="1"
          duration="3" cooldown="20 + 10 * random()" amount="0.6" announce="perform"
          story="{actor} attacks {target}">
    <require name="off duty" that="job.on_duty == 0"/>
    <require name="not too gentle" that="ffm.agreeableness below 0.5"/>
    <require name="not their sweetheart" that="tie(self, target) is not sweetheart"/>
    <require name="angry" that="ekman.anger above 0.5"/>
    <require name="dislikes them" that="tie(self, target).bond.liking below 0"/>
    <require name="in sight" that="sees(self, target)" throughout="true"/>
    <consider name="anger" input="ekman.anger" curve="logistic" middle="0.4"/>
    <consider name="dislike" input="tie(self, target).bond.dislike" low="0.8"/>
    <effect add="-0.3" to="ekman.anger"/>
  </action>

  <rule id="abhor_violence" on="violence" as="witness">
    <effect add="-1" to="tie(self, actor).bond.liking"/>
  </rule>

  <event id="jealousy" story="{actor} is jealous of {target}"/>

  <rule id="see_a_rival" on="affection" as="witness"
        if="tie(self, actor) is sweetheart and tie(actor, target) is sweetheart">
    <emit event="jealousy" target="target" to="self"/>
  </rule>

  <rule id="turn_on_a_rival" on="jealousy" as="actor">
    <effect add="0.25" to="occ.anger"/>
    <effect add="0.2" to="occ.distress"/>
    <effect add="-0.2" to="tie(self, target).bond.liking"/>
  </rule>
</mien>
