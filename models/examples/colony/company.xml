<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <role id="member" inverse="faction"/>
  <role id="faction"/>

  <model id="roll" scope="thing">
    <note>What a faction knows of its members.</note>
    <trait id="members" formula="count(ties, tie(self, it) is faction)"/>
    <trait id="grain" formula="sum(ties, it.pack.grain)"/>
    <trait id="logs" formula="sum(ties, it.pack.logs)"/>
    <trait id="loaves" formula="sum(ties, it.pack.loaves)"/>
  </model>
  <thing id="colony" name="the colony"/>

  <thing id="hearth" name="the hearth"><offer action="gather"/></thing>

  <action id="gather" target="thing" reach="4" range="40" weight="0.1" duration="5" story=""/>

  <action id="chat" tags="benefit" target="character" reach="1.5" weight="0.3" duration="4"
          cooldown="4 + 6 * random()" amount="0.6" memory="2min" story="">
    <note>Everyone near remembers each chat for days, so memories come and go all the time.</note>
    <require name="evening" that="clock.is_evening == 1"/>
    <require name="they bear no grudge" that="tie(self, target).bond.liking at least 0"/>
    <consider name="sociability" input="ffm.extraversion" from="-1" low="0.7"/>
    <consider name="liking" input="tie(self, target).bond.liking" to="0.5" low="0.6"/>
    <consider name="chance" input="random()" low="0.8"/>
    <accept weight="0.3">
      <require name="they bear no grudge" that="tie(self, target).bond.liking at least 0"/>
    </accept>
    <tell about="murder" both="true"/>
  </action>

  <model id="family">
    <trait id="spouses" formula="count(ties, tie(self, it) is spouse)"/>
  </model>

  <action id="marry" tags="benefit" target="character" reach="1" weight="0.45" duration="4"
          cooldown="2min" memory="forever" story="{actor} marries {target}">
    <require name="evening" that="clock.is_evening == 1"/>
    <require name="single" that="family.spouses == 0 and target.family.spouses == 0"/>
    <require name="in love" that="tie(self, target).bond.liking above 0.45"/>
    <accept weight="0.45">
      <require name="fond of them" that="tie(self, target).bond.liking above 0.3"/>
    </accept>
    <grant role="spouse"/>
  </action>
</mien>
