<?xml version="1.0" encoding="UTF-8"?>
<!-- Gives a blob with every section, opcode, curve, motion and distribution in it. -->
<mien version="1">
  <model id="m" aspect="personality" was="old">
    <trait id="a" name="First" low="Low" high="High"/>
    <trait id="b" start="0.2"/>
    <trait id="c" min="0"><note>A note.</note></trait>
    <trait id="gold" min="0" max="1000" start="10"/>
    <trait id="ab"><link to="a" weight="0.7"/><link to="b" weight="-0.3"/></trait>
    <trait id="abc"><link to="ab"/><link to="c"/></trait>
    <trait id="top" combine="strongest"><link to="ab" weight="2"/><link to="feel.anger"/></trait>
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
  <archetype id="host"><set trait="m.ab" value="0.4" keep="true"/></archetype>
  <character id="tom" name="Tom" like="host">
    <set trait="m.gold" value="250"/>
    <set trait="feel.anger" value="0.8"/>
  </character>
  <population id="crowd">
    <member like="host" weight="2"/>
    <member like="tom"/>
    <normal trait="m.ab m.top" sd="0.3"/>
    <normal trait="m.b" mean="0" sd="0.4"/>
    <uniform trait="m.c feel.hunger"/>
    <pick trait="m.gold" values="0 5 900"/>
  </population>
</mien>
