<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note>
    Who speaks when. A deed draws a remark, someone who disagrees objects, the first has the last
    word, and a third may try to calm them. Each choice has a short cooldown that the companions
    share, so only one takes each turn. The lines are in lines.csv.
  </note>

  <include href="judgement.xml"/>
  <lines href="lines.csv"/>

  <choice id="on_theft" name="The player has stolen" target="character" tags="remark" cooldown="5"
          group="companion"/>
  <choice id="on_mercy" name="The player has spared someone" target="character" tags="remark"
          cooldown="5" group="companion"/>
  <choice id="objection" name="Disagreeing with a remark" target="character" cooldown="5"
          group="companion"/>
  <choice id="last_word" name="Answering an objection" target="character"/>
  <choice id="peace" name="Ending an argument" cooldown="3min" group="companion"/>
  <choice id="warning" name="Confronting the player" target="character"/>
  <choice id="farewell" name="Leaving the party" target="character"/>
  <choice id="parting" name="Another has left" target="character" cooldown="5" group="companion"/>
  <choice id="thanks" name="Confiding in the player" target="character"/>
  <choice id="forgiveness" name="The player has made amends" target="character"/>

  <status id="stirred" name="Stirred" lasts="25 + 30 * random()">
    <note>It holds back whatever else they have to say, each for a different time.</note>
  </status>
  <status id="crossed" name="Argued with me" scope="tie" lasts="15min * (1 + 0.6 * ffm.anger)"
          stacks="3" fades="true">
    <modify trait="bond.liking" by="-0.15"/>
  </status>

  <!-- Rules write in order of id, so a line is picked after its speaker has judged the deed. -->
  <rule id="speak_up" on="deed" as="witness" if="tie(self, actor) is follower">
    <apply status="stirred"/>
    <say choice="on_theft" about="target"
         if="event is steal and random() below 0.25 + 0.5 * abs(tie(self, target).verdict.theft)"/>
    <say choice="on_mercy" about="target"
         if="event is spare and random() below 0.25 + 0.5 * abs(tie(self, target).verdict.mercy)"/>
  </rule>

  <rule id="object" on="remark" as="witness"
        if="tie(self, target) is follower and view.approval * actor.view.approval below -0.05">
    <say choice="objection" if="random() below 0.6 + 0.4 * ffm.assertiveness"/>
  </rule>

  <rule id="bristle" on="objection" as="target">
    <apply status="crossed" to="tie(self, actor)"/>
    <say choice="last_word" if="random() below 0.6 - 0.4 * ffm.cooperation"/>
  </rule>

  <rule id="step_in" on="last_word" as="witness" if="tie(self, player) is follower">
    <say choice="peace" if="random() below 0.5 + 0.4 * ffm.cooperation"/>
  </rule>

  <rule id="see_off" on="farewell" as="witness" if="tie(self, target) is follower">
    <say choice="parting"/>
  </rule>
</mien>
