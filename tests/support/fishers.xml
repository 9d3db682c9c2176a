<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note>Two people and a crowd, who fish or nap as the whim takes them.</note>

  <model id="me">
    <trait id="catch" min="0" max="100"/>
    <trait id="zeal"/>
    <trait id="grit"/>
    <trait id="drive"><link to="zeal"/><link to="grit"/></trait>
  </model>

  <choice id="mood">
    <option id="keen"><consider input="me.drive"/></option>
    <option id="idle" weight="0.2"/>
  </choice>

  <character id="ada"><set trait="me.zeal" value="0.5"/></character>
  <character id="bo"/>
  <population id="folk"><normal trait="me.grit" sd="0.2"/></population>

  <action id="fish" weight="0.5" duration="2" commitment="1">
    <require name="keen enough" that="me.zeal above -0.5"/>
    <consider name="whim" input="random()"/>
    <effect add="1" to="me.catch"/>
  </action>
  <action id="nap" weight="0.5" duration="2" commitment="1"><consider input="random()"/></action>

  <scenario id="day" length="40" beat="1" step="1" share="90%">
    <spawn who="ada"/>
    <spawn who="bo"/>
    <crowd id="hand" population="folk" count="3"/>
    <tally id="naps" happens="nap"/>
    <expect name="Ada fishes" happens="fish" by="ada" least="4"/>
    <expect name="Ada rests" happens="nap" by="ada" least="2"/>
  </scenario>
</mien>
