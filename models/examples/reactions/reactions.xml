<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note source="J. Banu, Reactive NPCs for Role-playing Games">
    Townspeople size up the player. The five stats, the five reactions and the idea that each
    person desires or despises each stat are Banu's. The formulas and numbers are design choices.
  </note>

  <model id="player" aspect="reputation" name="What can be seen or heard of the player">
    <defaults min="0"/>
    <trait id="recognition" name="Recognition" low="Unknown" high="Famous"/>
    <trait id="morality" name="Morality" min="-1" low="Wicked" high="Virtuous"/>
    <trait id="charisma" name="Charisma" low="Plain" high="Magnetic"/>
    <trait id="strength" name="Strength" low="Feeble" high="Mighty"/>
    <trait id="dexterity" name="Dexterity" low="Clumsy" high="Deadly quick"/>
    <trait id="prowess" name="Prowess" combine="strongest">
      <note>Either strength or speed is enough to be dangerous.</note>
      <link to="strength"/>
      <link to="dexterity" weight="0.8"/>
    </trait>
  </model>

  <model id="likes" aspect="personality" name="Likes and dislikes">
    <trait id="fame" low="Despises fame" high="Adores fame"/>
    <trait id="virtue" low="Admires villains" high="Admires virtue"/>
    <trait id="charm" low="Distrusts charm" high="Easily charmed"/>
    <trait id="strength" low="Scorns brawn" high="Admires strength"/>
    <trait id="dexterity" low="Suspects quick hands" high="Admires skill"/>
    <trait id="heroes" name="Hero worship" low="Unimpressed" high="Starstruck">
      <note>Set this one trait, and the three under it follow.</note>
      <link to="fame" weight="50%"/>
      <link to="virtue" weight="30%"/>
      <link to="strength" weight="20%"/>
    </trait>
  </model>

  <model id="temper" aspect="personality" name="Temper">
    <trait id="courage" low="Timid" high="Fearless"/>
  </model>

  <model id="feel" aspect="emotion" name="Feelings">
    <trait id="alarm" name="Alarm" min="0" rest="0" half-life="30 - 20 * temper.courage">
      <note>The game adds to this when the player draws a blade. The brave get over it sooner.</note>
    </trait>
  </model>

  <!-- Opinion: each stat, weighed by how much they like it. Deeds count only as far as they are
       known, so morality is scaled by recognition.
       Threat: how dangerous the player looks, times the alarm they feel or the clash of morals.
       The margin keeps a reaction until another clearly beats it. -->
  <choice id="reaction" name="Reaction to the player" target="character" margin="0.05">
    <option id="indifferent" name="Indifferent" weight="0.2">
      <note>A steady score that any real feeling beats.</note>
    </option>

    <option id="friendly" name="Friendly" weight="0.75">
      <consider name="opinion of the player" from="0" to="0.6"
                input="target.player.recognition * (likes.fame + likes.virtue * target.player.morality)
                       + 0.5 * (likes.charm * target.player.charisma
                                + likes.strength * target.player.strength
                                + likes.dexterity * target.player.dexterity)"/>
      <consider name="alarm" input="feel.alarm" high="0.1" low="1"/>
    </option>

    <option id="excited" name="Excited">
      <require name="has heard of the player" that="target.player.recognition at least 0.5"/>
      <consider name="thrill of the legend" curve="logistic" middle="0.9" steepness="6"
                input="target.player.recognition * (likes.fame + likes.virtue * target.player.morality)"/>
      <consider name="alarm" input="feel.alarm" high="0.1" low="1"/>
    </option>

    <option id="hostile" name="Hostile" weight="0.8">
      <consider name="opinion of the player" from="0" to="-0.6"
                input="target.player.recognition * (likes.fame + likes.virtue * target.player.morality)
                       + 0.5 * (likes.charm * target.player.charisma
                                + likes.strength * target.player.strength
                                + likes.dexterity * target.player.dexterity)"/>
      <consider name="courage" input="temper.courage" points="-1:0.4 0:0.85 1:1"/>
    </option>

    <option id="terrified" name="Terrified">
      <require name="the player could do harm" that="target.player.prowess above 0.3"/>
      <consider name="threat" curve="power" exponent="1.5" to="0.6"
                input="target.player.prowess
                       * max(feel.alarm,
                             -likes.virtue * target.player.morality * target.player.recognition)"/>
      <consider name="courage" input="temper.courage" curve="logistic" middle="0.3" steepness="-6"/>
    </option>
  </choice>

  <archetype id="townsperson">
    <set trait="likes.virtue" value="0.6"/>
    <set trait="likes.charm" value="0.5"/>
  </archetype>

  <character id="player" name="The player"/>

  <character id="pip" name="Pip, who worships heroes" like="townsperson">
    <set trait="likes.heroes" value="0.85"/>
    <set trait="temper.courage" value="-0.2"/>
  </character>

  <character id="maud" name="Maud, who despises fame" like="townsperson">
    <set trait="likes.fame" value="-1"/>
    <set trait="likes.virtue" value="0.3"/>
    <set trait="temper.courage" value="0.6"/>
  </character>

  <cast href="townsfolk.csv"/>
</mien>
