<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note source="J. Banu, Reactive NPCs for Role-playing Games">
    The same meetings, played by Banu's control: a state machine with a state for each reaction and
    ten transitions, on thresholds of the player's stats. It reads nothing of the one who reacts.
    Excitement is reached and left only through friendliness, and terror never turns straight to
    indifference. That much is Banu's. The thresholds and the other transitions are design choices.
  </note>

  <include href="square.xml"/>

  <model id="seems" scope="world" name="Thresholds on the player's stats">
    <defaults min="0"/>
    <trait id="bad"
           formula="player.player.recognition above 0.3 and player.player.morality below -0.2"/>
    <trait id="deadly" formula="bad == 1 and player.player.prowess above 0.7"/>
    <trait id="heroic"
           formula="player.player.recognition above 0.6 and player.player.morality above 0.4"/>
    <trait id="good" formula="bad == 0 and (heroic == 1 or player.player.charisma above 0.6)"/>
  </model>

  <model id="state">
    <note>One of these is 1, and the rest are 0.</note>
    <defaults min="0"/>
    <trait id="indifferent" start="1"/>
    <trait id="friendly"/>
    <trait id="excited"/>
    <trait id="hostile"/>
    <trait id="terrified"/>
  </model>

  <rule id="indifferent_to_friendly" when="state.indifferent == 1 and seems.good == 1">
    <effect assign="0" to="state.indifferent"/>
    <effect assign="1" to="state.friendly"/>
  </rule>
  <rule id="indifferent_to_hostile" when="state.indifferent == 1 and seems.bad == 1">
    <effect assign="0" to="state.indifferent"/>
    <effect assign="1" to="state.hostile"/>
  </rule>
  <rule id="friendly_to_indifferent"
        when="state.friendly == 1 and seems.good == 0 and seems.bad == 0">
    <effect assign="0" to="state.friendly"/>
    <effect assign="1" to="state.indifferent"/>
  </rule>
  <rule id="friendly_to_hostile" when="state.friendly == 1 and seems.bad == 1">
    <effect assign="0" to="state.friendly"/>
    <effect assign="1" to="state.hostile"/>
  </rule>
  <rule id="friendly_to_excited" when="state.friendly == 1 and seems.heroic == 1">
    <effect assign="0" to="state.friendly"/>
    <effect assign="1" to="state.excited"/>
  </rule>
  <rule id="excited_to_friendly" when="state.excited == 1 and seems.heroic == 0">
    <effect assign="0" to="state.excited"/>
    <effect assign="1" to="state.friendly"/>
  </rule>
  <rule id="hostile_to_indifferent"
        when="state.hostile == 1 and seems.good == 0 and seems.bad == 0">
    <effect assign="0" to="state.hostile"/>
    <effect assign="1" to="state.indifferent"/>
  </rule>
  <rule id="hostile_to_friendly" when="state.hostile == 1 and seems.good == 1">
    <effect assign="0" to="state.hostile"/>
    <effect assign="1" to="state.friendly"/>
  </rule>
  <rule id="hostile_to_terrified" when="state.hostile == 1 and seems.deadly == 1">
    <effect assign="0" to="state.hostile"/>
    <effect assign="1" to="state.terrified"/>
  </rule>
  <rule id="terrified_to_hostile" when="state.terrified == 1 and seems.deadly == 0">
    <effect assign="0" to="state.terrified"/>
    <effect assign="1" to="state.hostile"/>
  </rule>

  <action id="ignore" tags="reaction" target="character" duration="3" commitment="1"
          story="{actor} ignores {target}">
    <require that="doing(target, hail) and state.indifferent == 1"/>
  </action>
  <action id="greet" tags="reaction" target="character" duration="3" commitment="1"
          story="{actor} greets {target}">
    <require that="doing(target, hail) and state.friendly == 1"/>
  </action>
  <action id="cheer" tags="reaction" target="character" duration="3" commitment="1"
          story="{actor} cheers {target}">
    <require that="doing(target, hail) and state.excited == 1"/>
  </action>
  <action id="jeer" tags="reaction" target="character" duration="3" commitment="1"
          story="{actor} jeers at {target}">
    <require that="doing(target, hail) and state.hostile == 1"/>
  </action>
  <action id="cower" tags="reaction" target="character" duration="3" commitment="1"
          story="{actor} cowers from {target}">
    <require that="doing(target, hail) and state.terrified == 1"/>
  </action>

  <scenario id="meetings" name="Sixty meetings with a changing player" like="square">
    <expect name="Everyone is in exactly one state" when="always" each="self is character"
            that="state.indifferent + state.friendly + state.excited + state.hostile
                  + state.terrified == 1"/>
    <expect name="Everyone reacts alike" when="always" each="self is character"
            that="state.friendly == pip.state.friendly and state.excited == pip.state.excited
                  and state.hostile == pip.state.hostile
                  and state.terrified == pip.state.terrified"/>
    <expect name="Even who despises fame cheers" happens="cheer" by="maud"/>
    <expect name="Even the fearless cower" happens="cower" by="brenna"/>
  </scenario>
</mien>
