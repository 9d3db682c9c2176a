<?xml version="1.0" encoding="UTF-8"?>
<!--
  Try:

    mien show game.xml              everyone's traits and choices
    mien run game.xml               the story of the scenario below
    mien test game.xml              whether its expectations hold, over many seeds
    mien check game.xml             every problem, after an edit
    mien compile game.xml -o game.mien
-->
<mien version="1">
  <note>A small project to build on.</note>

  <include href="library:ffm"/>     <!-- personality: five factors, each over six facets -->
  <include href="library:ekman"/>   <!-- six emotions, which fade -->

  <model id="me" aspect="personality" name="Traits of this game's own">
    <trait id="nerve" name="Nerve" low="Timid" high="Steely"/>
    <trait id="courage" name="Courage" low="Coward" high="Hero">
      <note>A blend. Set it, and the traits under it follow.</note>
      <link to="nerve" weight="50%"/>
      <link to="ffm.neuroticism" weight="-30%"/>
      <link to="ffm.extraversion" weight="20%"/>
    </trait>
    <trait id="hunger" name="Hunger" low="Fed" high="Starving" min="0" rate="1 / 8h"/>
  </model>

  <choice id="threat" name="What to do when threatened" margin="0.05">
    <option id="talk" weight="0.5">
      <consider input="ffm.agreeableness" from="-1" to="1" low="0.4"/>
    </option>
    <option id="fight">
      <consider input="me.courage + ekman.anger" from="-0.2" to="1"/>
    </option>
    <option id="flee">
      <consider input="ekman.fear - me.courage" from="-0.2" to="1"/>
    </option>
  </choice>

  <archetype id="guard">
    <set trait="me.courage" value="0.4" keep="true"/>
  </archetype>
  <archetype id="farmer">
    <set trait="ffm.conscientiousness" value="0.4"/>
  </archetype>

  <character id="ada" name="Ada" like="guard">
    <set trait="ffm.extraversion" value="-0.3"/>
  </character>

  <cast href="cast.csv"/>           <!-- more characters, from a spreadsheet -->

  <population id="village" name="Anyone in the village">
    <member like="farmer" weight="9"/>
    <member like="guard" weight="1"/>
    <normal trait="ffm.openness ffm.conscientiousness ffm.extraversion ffm.agreeableness
                   ffm.neuroticism me.nerve" sd="0.3"/>
  </population>

  <!-- An event stirs a feeling, and the feeling makes an action appeal. -->
  <event id="howl" loudness="50" story="A wolf howls"/>
  <rule id="take_fright" on="howl"><effect add="0.5" to="ekman.fear"/></rule>
  <action id="hide" duration="10" cooldown="1min" story="{actor} hides in the hay">
    <require name="more afraid than brave" that="ekman.fear above me.courage + 0.6"/>
    <consider input="ekman.fear"/>
  </action>

  <scenario id="night" length="30">
    <place id="farm" x="0" y="0" radius="5"/>
    <spawn who="ada" at="farm"/>
    <spawn who="pip" at="farm"/>
    <at time="2"><emit event="howl" target="pip"/></at>
    <expect name="Pip hides from the wolf" happens="hide" by="pip" from="2"/>
    <expect name="Ada stands her ground" never="hide" by="ada"/>
  </scenario>
</mien>
