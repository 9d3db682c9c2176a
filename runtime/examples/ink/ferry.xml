<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note>The mind behind ferry.ink. The story keeps no score of its own: it asks this.</note>

  <include href="library:bond"/>

  <model id="feel" aspect="emotion"><trait id="anger" name="Anger" min="0" half-life="10min"/></model>
  <character id="you" name="stranger"/>
  <character id="marit" name="Marit"/>

  <event id="help" memory="forever"/>
  <event id="insult"/>
  <event id="steal" memory="forever"/>

  <status id="helped" name="You bailed out my boat" scope="tie" lasts="2d">
    <modify trait="bond.liking" by="0.5"/>
  </status>
  <status id="insulted" name="You called my boat a coffin" scope="tie" lasts="3h" stacks="2" fades="true">
    <modify trait="bond.liking" by="-0.4"/>
  </status>
  <status id="robbed" name="You ate my dinner" scope="tie" lasts="7d">
    <modify trait="bond.liking" by="-0.6"/>
  </status>

  <rule id="warm" on="help" as="target"><apply status="helped" to="tie(self, actor)"/></rule>
  <rule id="bristle" on="insult" as="target">
    <apply status="insulted" to="tie(self, actor)"/>
    <effect add="0.7" to="feel.anger"/>
  </rule>
  <rule id="resent" on="steal" as="target"><apply status="robbed" to="tie(self, actor)"/></rule>

  <choice id="greeting" target="character" pick="best">
    <option id="first" text="River's high, {target}. It's two coins." once="true" priority="9"/>
    <option id="cross" text="You're still here, then." if="feel.anger above 0.3"/>
    <option id="fond" text="Mind the third plank, friend." if="tie(self, target).bond.liking above 0.3"/>
    <option id="plain" text="Well?" repeat="true"/>
  </choice>
</mien>
