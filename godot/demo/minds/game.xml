<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note>The party, with legs and faces.</note>

  <include href="party/talk.xml"/>
  <include href="library:face"/>

  <thing id="fire" name="the fire"><offer action="warm_up"/></thing>
  <thing id="gate" name="the gate"><offer action="go_home"/></thing>

  <action id="follow" target="character" role="follower" weight="0.4" reach="2.6" duration="0.1">
    <!-- A requirement that read the target would be checked again on arrival, and fail. -->
    <require name="has fallen behind" that="distance(self, player) above 4.5"/>
  </action>
  <action id="warm_up" target="thing" weight="0.2" reach="1.8" duration="10">
    <require name="the captain is there" that="distance(player, target) below 4"/>
  </action>
  <action id="go_home" target="thing" range="100" reach="1" duration="1">
    <require name="has left the party" that="tie(self, player) is not follower"/>
  </action>

  <override action="confront" reach="2"/>
  <override action="confide" reach="2"/>

  <rule id="feel_theft" on="steal" as="witness" if="tie(self, actor) is follower">
    <effect add="max(0, -tie(self, target).verdict.theft)" to="ekman.anger"/>
    <effect add="max(0, tie(self, target).verdict.theft)" to="ekman.joy"/>
  </rule>
  <rule id="feel_mercy" on="spare" as="witness" if="tie(self, actor) is follower">
    <effect add="max(0, -tie(self, target).verdict.mercy)" to="ekman.disgust"/>
    <effect add="max(0, tie(self, target).verdict.mercy)" to="ekman.joy"/>
  </rule>
  <rule id="feel_robbed" on="steal" as="target"><effect add="0.8" to="ekman.sadness"/></rule>
  <rule id="feel_spared" on="spare" as="target"><effect add="0.8" to="ekman.joy"/></rule>
</mien>
