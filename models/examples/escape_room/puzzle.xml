<?xml version="1.0" encoding="UTF-8"?>
<mien version="1" source="Liapis and Vlahavas (2024), Smart NPCs with Personality in a Serious Game Using Machine Learning, Table 1">
  <note>A puzzle panel: three rows of numbers that follow one rule, with the last number missing,
    and six tiles to choose from. See docs/guide/learning.md.</note>

  <include href="puzzle_weights.xml"/>

  <model id="grid" scope="thing" aspect="puzzle" name="What the panel shows">
    <note>Its rows are a b c, d e f, and g h and a blank.</note>
    <defaults min="0" max="100000"/>
    <trait id="a"/><trait id="b"/><trait id="c"/>
    <trait id="d"/><trait id="e"/><trait id="f"/>
    <trait id="g"/><trait id="h"/>
  </model>

  <model id="tile" scope="thing" aspect="puzzle" name="What a tile shows">
    <trait id="number" min="0" max="100000"/>
    <trait id="tried" min="0"/>
  </model>

  <model id="secret" scope="world" aspect="puzzle" name="How the puzzle was made">
    <note>Only the panel and the rewards read these. No input may.</note>
    <defaults min="0" max="100000"/>
    <trait id="level" max="5" name="From 1, easy, to 5, hard"/>
    <trait id="pattern" name="What is added, or multiplied by"/>
    <trait id="answer"/>
    <trait id="gap" name="From one tile's number to the next"/>
    <trait id="lowest" name="The lowest tile's number"/>
    <trait id="solved" max="1"/>
    <trait id="adds" formula="level at most 2"/>
    <trait id="is_hard" formula="level == 5"/>
    <trait id="least" formula="if(level == 1 or level == 3, 1, 51)" name="The least first number"/>
  </model>

  <model id="rack" scope="thing" aspect="puzzle">
    <trait id="place" min="0" max="5" name="A tile's place, from the lowest"/>
  </model>

  <archetype id="solver"/>
  <thing id="panel"/>
  <thing id="answer_tile"><offer action="try_tile"/></thing>

  <action id="try_tile" name="try" target="thing" duration="1" story="{actor} tries {target}">
    <require that="self is solver"/>
    <require name="unsolved" that="secret.solved == 0"/>
    <require name="not yet tried" that="target.tile.tried == 0"/>
    <effect assign="1" to="target.tile.tried"/>
    <effect assign="1" to="secret.solved" if="target.tile.number == secret.answer"/>
  </action>

  <policy id="puzzler" actions="try_tile" steps="300000" horizon="1" learning-rate="0.005"
          exploration="0.01" pick="best">
    <note>It sees how each number stands to its neighbour, with the tile in the blank. Which of
      those should match, and when, it has to learn. Ratios come at two scales, since they run from
      1 to 100.</note>
    <input name="b - a" value="panel.grid.b - panel.grid.a" min="0" max="24"/>
    <input name="c - b" value="panel.grid.c - panel.grid.b" min="0" max="24"/>
    <input name="b / a" value="panel.grid.b / panel.grid.a" min="0" max="8"/>
    <input name="c / b" value="panel.grid.c / panel.grid.b" min="0" max="8"/>
    <input name="g" value="panel.grid.g" min="0" max="160"/>
    <input name="h - g" value="panel.grid.h - panel.grid.g" min="0" max="24"/>
    <input name="h / g" value="panel.grid.h / panel.grid.g" min="0" max="8"/>
    <input name="tile - h" value="target.tile.number - panel.grid.h" min="-12" max="24"/>
    <input name="tile / h" value="target.tile.number / panel.grid.h" min="0" max="8"/>
    <input name="tile / h, coarsely" value="target.tile.number / panel.grid.h" min="0" max="160"/>

    <reward name="right" amount="1" if="target.tile.number == secret.answer"/>
    <reward name="wrong" amount="-0.2" if="target.tile.number != secret.answer"/>
    <train scenario="puzzle" until="secret.solved above 0"/>
  </policy>

  <scenario id="puzzle" length="7" beat="1" step="1">
    <spawn who="solver" x="0" y="0"/>
    <spawn who="panel" x="0" y="1"/>
    <spawn id="tile1" who="answer_tile" x="1" y="1"/>
    <spawn id="tile2" who="answer_tile" x="1" y="1"><set trait="rack.place" value="1"/></spawn>
    <spawn id="tile3" who="answer_tile" x="1" y="1"><set trait="rack.place" value="2"/></spawn>
    <spawn id="tile4" who="answer_tile" x="1" y="1"><set trait="rack.place" value="3"/></spawn>
    <spawn id="tile5" who="answer_tile" x="1" y="1"><set trait="rack.place" value="4"/></spawn>
    <spawn id="tile6" who="answer_tile" x="1" y="1"><set trait="rack.place" value="5"/></spawn>

    <!-- The rest follows a moment later, so that a level given on the command line counts.
         Effects in a row read before they write, so each stage has an element of its own. -->
    <at><effect assign="1 + floor(5 * random())" to="secret.level"/></at>
    <at time="1ms">
      <effect assign="if(secret.adds above 0, 1 + floor(9 * random()), 2 + floor(3 * random()))"
              to="secret.pattern" if="secret.is_hard == 0"/>
      <effect assign="2" to="secret.pattern" if="secret.is_hard above 0"/>
      <effect assign="secret.least + floor(50 * random())" to="panel.grid.a"/>
      <effect assign="secret.least + floor(50 * random())" to="panel.grid.d"/>
      <effect assign="secret.least + floor(50 * random())" to="panel.grid.g"/>
    </at>
    <at time="1ms" if="secret.adds above 0">
      <effect assign="panel.grid.a + secret.pattern" to="panel.grid.b"/>
      <effect assign="panel.grid.d + secret.pattern" to="panel.grid.e"/>
      <effect assign="panel.grid.g + secret.pattern" to="panel.grid.h"/>
      <effect assign="panel.grid.a + 2 * secret.pattern" to="panel.grid.c"/>
      <effect assign="panel.grid.d + 2 * secret.pattern" to="panel.grid.f"/>
      <effect assign="panel.grid.g + 2 * secret.pattern" to="secret.answer"/>
    </at>
    <at time="1ms" if="secret.adds == 0">
      <effect assign="panel.grid.a * secret.pattern" to="panel.grid.b"/>
      <effect assign="panel.grid.d * secret.pattern" to="panel.grid.e"/>
      <effect assign="panel.grid.g * secret.pattern" to="panel.grid.h"/>
    </at>
    <at time="1ms" if="secret.adds == 0">
      <effect assign="panel.grid.b * if(secret.is_hard above 0, panel.grid.a, secret.pattern)"
              to="panel.grid.c"/>
      <effect assign="panel.grid.e * if(secret.is_hard above 0, panel.grid.d, secret.pattern)"
              to="panel.grid.f"/>
      <effect assign="panel.grid.h * if(secret.is_hard above 0, panel.grid.g, secret.pattern)"
              to="secret.answer"/>
    </at>

    <!-- The tiles are evenly spaced, and the answer is any of them, so their order tells nothing.
         Sums are 1 or 2 apart, and products 5% to 15%. -->
    <at time="1ms">
      <effect assign="if(secret.adds above 0, 1 + floor(2 * random()),
                         max(1, floor(secret.answer * (0.05 + 0.1 * random()))))"
              to="secret.gap"/>
    </at>
    <at time="1ms">
      <effect assign="secret.answer - secret.gap * min(floor(6 * random()),
                                                       floor(secret.answer / secret.gap))"
              to="secret.lowest"/>
    </at>
    <at time="1ms" each="self is answer_tile">
      <effect assign="secret.lowest + secret.gap * rack.place" to="tile.number"/>
    </at>

    <tally id="tries" happens="try_tile"/>
    <expect name="it is solved" that="secret.solved above 0"/>
    <expect name="at the first try" that="tries.count == 1" share="80%"/>
  </scenario>
</mien>
