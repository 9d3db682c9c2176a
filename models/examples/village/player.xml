<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note>What the player can do, and how the villagers show what they think of it.</note>

  <include href="library:gossip"/>

  <character id="player" name="the player" tags="aloof"/>
  <thing id="stall" name="the stall"><offer action="steal"/></thing>

  <!-- With no weight, these happen only when the game forces them. Their tags do the rest. -->
  <action id="help" tags="news benefit praiseworthy" weight="0" target="character" reach="1.5"
          duration="3" amount="0.8" memory="2h" story="{actor} helps {target}"/>
  <action id="steal" tags="news secret blameworthy" weight="0" target="thing" reach="1.5"
          duration="2" memory="2h" story="{actor} steals from {target}"/>

  <override trait="appraisal.sway" formula="0.8 + 0.2 * mbti.tf">
    <note>In so small a place, one deed makes a name.</note>
  </override>

  <model id="regard" scope="tie" aspect="relationship">
    <trait id="cold" formula="bond.liking below -0.1"/>
    <trait id="warm" formula="bond.liking above 0.1"/>
  </model>

  <role id="judge"/>
  <rule id="form_opinion" on="news" as="target witness hearer" if="actor is not self">
    <note>There is room for few ties, but small talk never pushes out one that has a role.</note>
    <grant role="judge" of="actor"/>
  </rule>

  <action id="glare" target="character" role="judge" weight="0.3" commitment="0.5" duration="2"
          cooldown="3min" story="{actor} glares at {target}">
    <require name="thinks ill of them" that="tie(self, target).regard.cold above 0"/>
    <require name="sees them" that="sees(self, target)"/>
  </action>
  <action id="wave" target="character" role="judge" weight="0.3" commitment="0.5" duration="2"
          cooldown="3min" story="{actor} waves to {target}">
    <require name="thinks well of them" that="tie(self, target).regard.warm above 0"/>
    <require name="sees them" that="sees(self, target)"/>
  </action>
</mien>
