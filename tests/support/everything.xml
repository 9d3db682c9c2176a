<?xml version="1.0" encoding="UTF-8"?>
<!-- Gives a blob with every section, opcode, curve, motion and distribution in it. -->
<mien version="1">
  <model id="m" aspect="personality" was="old">
    <trait id="a" name="First" low="Low" high="High"/>
    <trait id="b" start="0.2"/>
    <trait id="c" min="0"><note>A note.</note></trait>
    <trait id="gold" min="0" max="1000" start="10"/>
    <trait id="ab"><link to="a" weight="0.7"/><link to="b" weight="-0.3"/></trait>
    <trait id="abc"><link to="ab"/><link to="c"/><influence from="feel.calm" weight="0.1"/></trait>
    <trait id="top" combine="strongest"><link to="ab" weight="2"/><link to="c"/></trait>
    <trait id="sum" formula="clamp(-a + b * c - gold / 700, -1, abs(ab)) + max(a, min(b, c))"/>
    <trait id="test" formula="if(not a > b and c >= 0.5 or a &lt; 0, a &lt;= c, b == c or a != b)"/>
    <trait id="shaped" formula="bell(sum, 0, 2) * power(c, 0.7)" max="0.9"/>
  </model>
  <model id="feel" aspect="emotion">
    <defaults min="0"/>
    <trait id="anger" half-life="20 - 10 * m.ab" rest="0.5 * hunger" offset="0.1 * m.c"/>
    <trait id="hunger" rate="0.01"/>
    <trait id="calm" rate="0.05" rest="0.5 + 0.3 * m.a" start="rest"/>
    <choice id="mood" margin="0.1">
      <option id="cross"><consider input="anger" curve="logistic"/></option>
      <option id="easy" weight="0.9">
        <require that="calm above 0.3"/>
        <consider input="m.shaped" curve="power" low="0.2"/>
        <consider input="m.top" points="-1:1 0:0.4 1:0.8"/>
      </option>
    </choice>
  </model>
  <choice id="greet" target="character" pick="random" within="0.6" margin="0.05">
    <option id="bow"><consider input="target.m.ab - m.ab" from="-1" to="1"/></option>
    <option id="nod"><consider input="m.test" curve="step" low="0.3"/></option>
    <option id="sneer"><consider input="target.feel.anger + m.sum" curve="bell"/></option>
  </choice>
  <override trait="m.b" min="-0.9"/>
  <archetype id="host" tags="local"><set trait="m.ab" value="0.4" keep="true"/></archetype>
  <character id="tom" name="Tom" like="host">
    <set trait="m.gold" value="250"/>
    <set trait="feel.anger" value="0.8"/>
    <tie to="ann" as="chief"><set trait="amity.liking" value="0.4"/></tie>
  </character>
  <population id="crowd">
    <member like="host" weight="2"/>
    <member like="tom"/>
    <normal trait="m.ab m.top" sd="0.3"/>
    <normal trait="m.b" mean="0" sd="0.4"/>
    <uniform trait="m.c feel.hunger"/>
    <pick trait="m.gold" values="0 5 900"/>
    <factor id="luck"><loading trait="m.b m.c m.gold" weight="0.6"/></factor>
    <some id="quirks" least="1" most="2">
      <candidate trait="m.a" value="0.5" excludes="feel.calm"/>
      <candidate trait="feel.calm" weight="2"/>
      <candidate trait="feel.anger" value="0.3"/>
    </some>
  </population>

  <model id="clock" scope="world">
    <trait id="phase" formula="mod(floor(now()), 4)"/>
    <trait id="unrest" min="0" half-life="3 + phase"/>
  </model>
  <model id="stock" scope="thing">
    <trait id="bread" min="0" max="99" start="2"/>
    <trait id="state" values="open bare restocked"/>
    <trait id="users" formula="users(self)"/>
  </model>
  <model id="amity" scope="tie">
    <trait id="liking" start="0.3 * m.a + 0.2 * target.m.a"/>
    <trait id="grudge" min="0" half-life="5" rest="0.1 * clock.unrest"/>
    <trait id="goodwill" formula="liking - grudge"/>
  </model>
  <role id="chief" inverse="clerk"/>
  <role id="clerk"/>
  <role id="foe"/>
  <character id="ann"/>
  <thing id="booth" tags="shop" capacity="2">
    <offer action="buy"/><offer action="sit"/><offer action="rummage"/>
  </thing>

  <status id="stung" name="Stung" lasts="2 + feel.calm" stacks="3" fades="true">
    <modify trait="feel.hunger" by="0.05 * (1 + m.a)"/>
  </status>
  <status id="slighted" scope="tie" lasts="4"><modify trait="amity.liking" by="-0.05"/></status>
  <status id="flush" while="m.gold above 200"><modify trait="amity.liking" by="0.02"/></status>
  <rule id="smart" on="insult" as="target">
    <apply status="stung" strength="event.amount" if="stacks(self, stung) below 3"/>
    <apply status="slighted" to="tie(self, actor)" if="not has(actor, flush)"/>
    <remove status="stung" from="actor" if="has(tie(actor, self), slighted)"/>
  </rule>

  <choice id="protest" target="character" cooldown="0.5" group="local" memory="15" loudness="4">
    <option id="first" text="Never again, {target}!" once="true" priority="1"/>
    <option id="hot" text="{self} hates {about}." if="feel.anger above 0.3" cooldown="3" tags="hot"/>
    <option id="cold" key="vo_cold" speaker="tom ann" cooldown="2" group="everyone" duration="0.4"/>
    <option id="plain" text="Hey."><consider input="feel.hunger" low="0.5"/></option>
    <option id="hush" weight="0.2"/>
  </choice>
  <choice id="soothe"><option id="there" text="There, there." repeat="true"/></choice>
  <rule id="object" on="insult" as="target" if="random() below 0.3">
    <say choice="protest" about="actor"/>
  </rule>
  <rule id="calm_down" on="hot" as="target"><say choice="soothe"/></rule>

  <event id="insult" tags="wrong" amount="0.5 + feel.anger" memory="20" loudness="6"/>
  <event id="sold_out" memory="30" supersedes="true"/>
  <rule id="blame" on="wrong" as="target witness hearer" if="actor is not self">
    <effect add="-0.3 * event.amount * event.confidence" to="tie(self, actor).amity.liking"/>
    <effect add="0.2" to="tie(self, actor).amity.grudge" if="event.age below 1"/>
    <effect add="0.15" to="feel.anger" if="source is nobody and event is insult"/>
  </rule>
  <rule id="retort" on="insult" as="target" if="random() below 0.4">
    <emit event="insult" target="actor"/>
    <grant role="foe" of="actor"/>
    <effect add="0.01" to="clock.unrest"/>
  </rule>
  <rule id="restock" for="thing" when="stock.bread below 1">
    <emit event="sold_out" target="self"/>
    <effect assign="3" to="stock.bread"/>
    <effect assign="if(stock.state is open, bare, restocked)" to="stock.state"/>
  </rule>

  <model id="way" scope="tie">
    <trait id="path" fact="true" min="0" max="50" formula="distance(self, target)"/>
  </model>
  <event id="clatter" memory="5" loudness="9" visible="false" anonymous="true"/>
  <rule id="startle" on="clatter" if="actor is nobody and event.item is shop">
    <effect add="0.01 * count(memories, it.item is event.item)" to="feel.anger"/>
  </rule>
  <action id="rummage" target="thing" among="supplied" weight="0.35" duration="0.2" cooldown="3">
    <consider input="tie(self, target).way.path" from="50" to="0"/>
    <emit event="clatter" item="target"/>
  </action>

  <action id="jeer" target="character" weight="0.9" duration="0.3" cooldown="2 + random()">
    <require that="tie(self, target).amity.goodwill below 0.2 and sees(self, target)"/>
    <consider input="feel.anger + 0.1 * max(memories, if(it.actor is target, it.amount, 0))"/>
    <emit event="insult" target="target" at="perform"/>
    <effect add="-0.4" to="feel.anger" at="done interrupted"/>
  </action>
  <action id="chat" target="character" weight="0.5" reach="2" duration="0.7" cooldown="1"
          patience="2" retry="1">
    <consider input="random()" low="0.3"/>
    <consider input="distance(self, target)" from="20" to="0"/>
    <accept weight="0.6">
      <consider input="tie(self, target).amity.liking" from="-0.5" to="0.2"/>
    </accept>
    <tell both="true"/>
    <emit event="insult" actor="tom" to="target" if="random() below 0.1"/>
    <effect add="0.05 * elapsed()" to="tie(self, it).amity.liking" each="ties" both="true"/>
    <effect add="0.1" to="feel.anger" at="refused failed"/>
  </action>
  <action id="forgive" role="foe" weight="0.45" duration="0.2" memory="10">
    <require that="not busy(target) or doing(target, sit) or target is local"/>
    <revoke role="foe"/>
    <forget about="wrong" actor="target"/>
  </action>
  <action id="work" weight="0" duration="0.4"><effect add="12" to="m.gold"/></action>
  <action id="buy" weight="0" target="thing" range="30" reach="1" duration="0.5" patience="3"
          cost="1 + users(target) + count(perceived, it is character and tied(self, it))">
    <require that="m.gold at least 20 and target.stock.bread at least 1"/>
    <effect add="-20" to="m.gold"/>
    <effect add="-1" to="target.stock.bread" at="perform"/>
    <effect add="-0.6" to="feel.hunger"/>
  </action>
  <action id="sit" weight="0" target="thing" range="10" duration="1">
    <require that="feel.anger below 0.7" throughout="true"/>
  </action>
  <goal id="be_fed" wants="feel.hunger below 0.4"><consider input="feel.hunger"/></goal>
  <routine id="day" weight="0.2">
    <step action="work"/>
    <step action="sit" target="shop" if="clock.phase below 3"/>
  </routine>

  <action id="pace" weight="0.5" duration="0.3"/>
  <action id="stare" weight="0.5" target="character" duration="0.3"/>
  <policy id="fidget" actions="pace stare" layers="1" units="3">
    <input value="feel.anger"/>
    <input value="distance(self, target)" min="0" max="20"/>
  </policy>
  <weights policy="fidget" outputs="stare pace">
    <input value="feel.anger"/>
    <input value="distance(self, target)" min="0" max="20"/>
    <layer values="0.1 -0.4 0.3  1.5 0.9 -0.7  -1.2 0.8 0.6"/>
    <layer values="0 0.2  2.1 -0.3  -0.6 1.4  -1.7 0.5"/>
  </weights>
</mien>
