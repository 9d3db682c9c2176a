<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note>
    Talk and comfort are tagged as benefits and a quarrel as a harm, so library:appraisal moves
    liking. Liking, in turn, decides who seeks out whom.
  </note>

  <!-- Ties to people -->
  <action id="talk" tags="benefit" amount="0.4" target="character" among="nearby" range="12"
          reach="2" duration="5" cooldown="20 - 10 * ffm.extraversion" weight="0.75"
          loudness="10" story="{actor} talks with {target}">
    <require that="clock.night == 1"/>
    <require name="bears no grudge" that="tie(self, target).bond.liking above -0.3"/>
    <consider name="likes them" input="tie(self, target).bond.liking" from="-1" to="1" low="0.7"/>
    <consider name="whim" input="random()" low="0.7"/>
    <accept weight="0.75">
      <require name="bears no grudge" that="tie(self, target).bond.liking above -0.3"/>
    </accept>
    <tell about="water_seen" both="true"/>
  </action>
  <rule id="enjoy_company" on="talk" as="actor">
    <note>The library rewards only the one who is talked to.</note>
    <effect add="event.amount" to="feeling.joy"/>
    <effect add="event.amount * appraisal.sway" to="tie(self, target).bond.liking"/>
  </rule>

  <action id="comfort" tags="benefit" amount="0.6" target="character" among="nearby" range="20"
          reach="1.5" duration="6" cooldown="40" weight="0.85"
          loudness="10" story="{actor} comforts {target}">
    <require that="doing(target, hide) or doing(target, weep)"/>
    <consider input="ffm.sympathy" from="0" to="0.8"/>
    <consider name="likes them" input="tie(self, target).bond.liking" low="0.8"/>
    <effect add="-0.1" to="target.feeling.anxiety"/>
    <effect add="-0.1" to="target.feeling.distress"/>
  </action>

  <rule id="feel_left_out" on="benefit" as="witness" if="tie(self, actor).bond.liking above 0.6">
    <note>To see a loved one favour another both angers and hurts, which is jealousy.</note>
    <effect add="event.amount * (1 - ffm.agreeableness)" to="feeling.resentment"/>
    <effect add="event.amount" to="feeling.hurt"/>
    <effect add="event.amount * min(0, ffm.agreeableness)" to="tie(self, target).bond.liking"/>
    <effect name="and makes one cling" add="0.1 * event.amount" to="tie(self, actor).bond.liking"/>
  </rule>
  <rule id="mark_a_rival" on="talk" as="witness" if="tie(self, target).bond.liking above 0.6">
    <effect add="event.amount * min(0, ffm.agreeableness)" to="tie(self, actor).bond.liking"/>
  </rule>
  <action id="quarrel" tags="harm blameworthy" amount="0.4" target="character" among="nearby"
          range="20" reach="2" duration="4" cooldown="3min" weight="0.8"
          story="{actor} picks a quarrel with {target}">
    <require name="is jealous" that="wits.jealousy above 0.25"/>
    <require name="dislikes them" that="tie(self, target).bond.liking below 0"/>
    <consider name="has a temper" input="ffm.anger" curve="step"/>
    <consider input="tie(self, target).bond.dislike" low="0.9"/>
  </action>

  <!-- Ties to things: one grows fond of one's handiwork, and feels its loss -->
  <rule id="grow_attached" on="toil" as="actor">
    <effect add="0.1" to="tie(self, target).bond.liking"/>
    <effect add="0.3" to="feeling.pride"/>
  </rule>
  <event id="mourn" story="{actor} grieves over {target}"/>
  <rule id="feel_the_loss" on="poltergeist" if="tie(self, target).bond.liking above 0.4">
    <emit event="mourn" target="target"/>
    <effect add="tie(self, target).bond.liking" to="feeling.distress"/>
  </rule>
</mien>
