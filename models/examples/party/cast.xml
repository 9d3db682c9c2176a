<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <include href="library:ffm"/>
  <include href="library:bond"/>

  <role id="follower" name="Follower"/>
  <character id="player" name="Captain"/>

  <archetype id="companion">
    <tie to="player" as="follower"><set trait="bond.liking" value="0.2"/></tie>
  </archetype>

  <character id="orla" name="Orla" like="companion">
    <note>A knight who was once a magistrate. She speaks in whole sentences, and never shortens a word.</note>
    <set trait="ffm.dutifulness" value="0.9"/>
    <set trait="ffm.morality" value="0.9"/>
    <set trait="ffm.sympathy" value="-0.1"/>
    <set trait="ffm.cooperation" value="-0.2"/>
    <set trait="ffm.assertiveness" value="0.7"/>
    <set trait="ffm.anger" value="0.1"/>
  </character>

  <character id="pell" name="Pell" like="companion">
    <note>A cutpurse from the docks, who jokes about everything but hunger.</note>
    <set trait="ffm.dutifulness" value="-0.8"/>
    <set trait="ffm.morality" value="-0.8"/>
    <set trait="ffm.sympathy" value="0.6"/>
    <set trait="ffm.cooperation" value="0.3"/>
    <set trait="ffm.assertiveness" value="0.4"/>
    <set trait="ffm.anger" value="-0.6"/>
  </character>

  <character id="tam" name="Tam" like="companion">
    <note>A field surgeon who apologises for having opinions, and has a great many.</note>
    <set trait="ffm.dutifulness" value="0.2"/>
    <set trait="ffm.morality" value="0.4"/>
    <set trait="ffm.sympathy" value="0.9"/>
    <set trait="ffm.cooperation" value="0.9"/>
    <set trait="ffm.assertiveness" value="-0.6"/>
    <set trait="ffm.anger" value="-0.7"/>
  </character>

  <character id="kesk" name="Kesk" like="companion">
    <note>A sellsword, and the last of her company. She spends words as if they cost money.</note>
    <set trait="ffm.dutifulness" value="-0.3"/>
    <set trait="ffm.morality" value="-0.3"/>
    <set trait="ffm.sympathy" value="-0.8"/>
    <set trait="ffm.cooperation" value="-0.7"/>
    <set trait="ffm.assertiveness" value="0.2"/>
    <set trait="ffm.anger" value="0.7"/>
  </character>

  <!-- Those whom the party meets. -->
  <character id="tollkeeper" name="the tollkeeper"/>
  <character id="widow" name="the widow" tags="poor"/>
  <character id="bandit" name="the bandit" tags="guilty"/>
  <character id="conscript" name="the conscript"/>
</mien>
