<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note>
    The meetings that encounters.xml and control.xml both play. Banu's testers moved sliders for the
    player's five stats and watched the townsfolk. Here the seed moves the sliders.
  </note>

  <include href="reactions.xml"/>

  <action id="hail" weight="0" duration="2" story="{actor} hails the square"/>

  <scenario id="square" abstract="true" length="10min" beat="0.5" step="0.5">
    <spawn who="player" x="0" y="0" controlled="true"/>
    <spawn who="pip" x="-2" y="5" facing="270"/>
    <spawn who="maud" x="2" y="5" facing="270"/>
    <spawn who="odo" x="5" y="0" facing="180"/>
    <spawn who="brenna" x="0" y="-5" facing="90"/>
    <spawn who="silas" x="-5" y="0" facing="0"/>

    <at time="1" every="10">
      <effect assign="random()" to="player.player.recognition"/>
      <effect assign="2 * random() - 1" to="player.player.morality"/>
      <effect assign="random()" to="player.player.charisma"/>
      <effect assign="random()" to="player.player.strength"/>
      <effect assign="random()" to="player.player.dexterity"/>
    </at>
    <at time="4" every="10"><force who="player" action="hail"/></at>

    <tally id="answers" happens="reaction" stage="perform"/>
    <expect name="Each of the townsfolk answers each of the sixty hails once"
            each="self is not player" that="answers.count == 60"/>
  </scenario>
</mien>
