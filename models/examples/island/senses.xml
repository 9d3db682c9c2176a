<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <!-- Percepts: the scenario gives the cone of sight, and an event's loudness says who hears it -->
  <event id="yell" visible="false" loudness="40" memory="20" story="{actor} yells"/>
  <rule id="cry_out" on="uncanny" if="event.amount at least 0.6 and ffm.neuroticism above 0">
    <emit event="yell"/>
  </rule>
  <rule id="startle" on="yell" as="witness">
    <effect add="0.5" to="feeling.surprise"/>
  </rule>
  <action id="investigate" target="character" among="nearby" reach="2" duration="3" weight="0.85"
          story="{actor} runs to see why {target} yelled">
    <require name="has not seen the cause" that="wits.haunted == 0"/>
    <require name="heard them yell" that="any(memories, it is yell and it.actor is target)"/>
    <forget about="yell"/>
  </action>

  <event id="phantom" tags="uncanny threat" amount="0.7" memory="4min"
         story="{actor} sees the dead captain beckon from the mist, where there is nothing"/>
  <rule id="see_things" on="mist" if="ffm.imagination * wits.shock above 0.3">
    <note>An event sent to oneself is perceived like any other, and by nobody else.</note>
    <emit event="phantom" to="self"/>
  </rule>

  <!-- Beliefs: a memory of how a waterhole was, which a later look or later news replaces -->
  <event id="water_seen" memory="1h" supersedes="true" story="{actor} has a look at {target}"/>
  <model id="belief" scope="tie" aspect="belief">
    <trait id="water" low="Believed foul" high="Believed fresh"
           formula="sum(memories, if(it is water_seen and it.target is target, it.amount, 0))">
      <note>0 for a waterhole that one has neither seen nor heard of.</note>
    </trait>
    <trait id="new" min="0" formula="target is waterhole and water == 0"/>
    <trait id="wrong" min="0" formula="water * target.water.quality below 0"/>
  </model>
  <model id="lore" aspect="belief">
    <trait id="knows_water" min="0"
           formula="any(memories, it is water_seen and it.amount above 0)"/>
  </model>

  <rule id="discover_water" when="any(perceived, tie(self, it).belief.new == 1)">
    <emit each="perceived" if="tie(self, it).belief.new == 1"
          event="water_seen" target="it" amount="it.water.quality" to="self"/>
  </rule>
  <rule id="revise_belief" when="any(perceived, tie(self, it).belief.wrong == 1)">
    <emit each="perceived" if="tie(self, it).belief.wrong == 1"
          event="water_seen" target="it" amount="it.water.quality" to="self"/>
  </rule>

  <event id="let_down" memory="1h" story="{actor} gives up on {target}"/>
  <rule id="bad_news" on="water_seen" as="actor hearer"
        if="event.amount below 0 and not any(memories, it is let_down and it.target is target)">
    <emit event="let_down" target="target" to="self"/>
    <effect add="0.4 * event.confidence" to="feeling.disappointment"/>
  </rule>
</mien>
