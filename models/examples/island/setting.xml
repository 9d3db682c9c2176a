<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note>
    What a game would supply: the island, its clock and its horrors. A day lasts four minutes.
    Whoever includes this defines the actions drink, draw_water, rest and hide.
  </note>

  <include href="cast.xml"/>
  <include href="chores.xml"/>

  <model id="clock" scope="world">
    <trait id="second" name="Second of the day" min="0" max="240" formula="mod(now(), 4min)"/>
    <trait id="night" min="0" formula="second at least 160"/>
    <trait id="tide" min="0"><note>At 1, a raft can cross the reef.</note></trait>
  </model>

  <!-- The four tasks -->
  <model id="work" scope="thing"><trait id="done" min="0"/></model>
  <model id="voyage" scope="world">
    <trait id="ready" min="0"
           formula="min(larder.work.done, cask.work.done, shelter.work.done, raft.work.done)"/>
  </model>
  <thing id="larder" name="the larder" tags="task"><offer action="stock_larder"/></thing>
  <thing id="cask" name="the cask" tags="task"><offer action="fill_cask"/></thing>
  <thing id="shelter" name="the shelter" tags="task"><offer action="build_shelter"/></thing>
  <thing id="raft" name="the raft" tags="task">
    <offer action="build_raft"/>
    <offer action="sail"/>
  </thing>

  <!-- What the island provides -->
  <model id="water" scope="thing">
    <trait id="quality" low="Foul" high="Fresh" start="1"/>
  </model>
  <thing id="waterhole"><offer action="drink"/><offer action="draw_water"/></thing>
  <thing id="spring" name="the spring" like="waterhole"/>
  <thing id="pool" name="the pool" like="waterhole"/>
  <thing id="bushes" name="the bushes"><offer action="forage"/></thing>
  <thing id="scree" name="the scree"><offer action="find_flint"/></thing>
  <thing id="palms" name="the palms"><offer action="fell_tree"/></thing>
  <thing id="fire" name="the fire"><offer action="rest"/></thing>

  <!-- One horror a day. The haunting is their actor, so they happen where it stands. -->
  <thing id="haunting" name="the haunting"/>
  <event id="bats" tags="uncanny threat surprising" amount="0.6" loudness="60" memory="4min"
         story="Vampire bats pour over the camp"/>
  <event id="ghost" tags="uncanny threat surprising" amount="0.7" memory="4min"
         story="A ghost stands at the edge of the camp, and makes no sound"/>
  <event id="wailing" tags="uncanny threat" amount="0.4" loudness="100" memory="4min"
         story="Something wails inland, and {target} turns to blood"/>
  <event id="zombies" tags="uncanny threat surprising foul" loudness="100" memory="4min"
         story="The drowned crew walk out of the sea as zombies"/>
  <event id="poltergeist" tags="uncanny threat" amount="0.3" loudness="100" memory="4min"
         story="Unseen hands tear at {target}"/>
  <event id="mist" tags="uncanny threat" amount="0.3" loudness="100" memory="4min"
         story="A whispering mist rolls in"/>
  <event id="kraken" tags="uncanny threat surprising" loudness="100" memory="4min"
         story="The kraken rises"/>
  <event id="eaten" story="The kraken eats {target}"/>
  <event id="dawn" story=""/>

  <rule id="spoil" on="wailing" as="target" for="thing">
    <effect assign="-1" to="water.quality"/>
  </rule>
  <rule id="wreck" on="poltergeist" as="target" for="thing">
    <effect add="-0.25" to="work.done"/>
  </rule>

  <model id="fate"><trait id="escaped" min="0"/></model>

  <scenario id="shore" abstract="true" beat="1" step="0.5" speed="2" sight="16"
            field-of-view="140" ties="12" memories="16" candidates="12">
    <place id="camp" x="0" y="0" radius="5"/>
    <place id="hollow" x="-9" y="4" radius="2"/>
    <place id="inland" x="3" y="37" radius="15"/>
    <gait action="idle" move="roam" at="camp" speed="0.7"/>
    <gait action="hide" move="toward" at="hollow" speed="4"/>

    <spawn who="fire" x="0" y="0"/>
    <spawn who="larder" x="5" y="2"/>
    <spawn who="cask" x="-3" y="5"/>
    <spawn who="shelter" x="-6" y="-3"/>
    <spawn who="raft" x="4" y="-16"/>
    <spawn who="bushes" x="24" y="4"/>
    <spawn who="palms" x="-22" y="-10"/>
    <spawn who="scree" x="-26" y="8"/>
    <spawn who="spring" x="-4" y="27"/>
    <spawn who="pool" x="10" y="48"/>
    <spawn who="haunting" x="7" y="-5"/>

    <spawn who="mara" at="camp"/>
    <spawn who="dunstan" at="camp"/>
    <spawn who="ines" at="camp"/>
    <spawn who="piet" at="camp"/>
  </scenario>

  <scenario id="seven_days" like="shore" abstract="true" length="28min">
    <at time="4min" every="4min" each="self is survivor"><emit event="dawn" to="self"/></at>

    <at time="0" story="Day 1"/>
    <at time="200"><emit event="bats" actor="haunting"/></at>

    <at time="4min" story="Day 2"/>
    <at time="440"><emit event="ghost" actor="haunting"/></at>

    <at time="8min" story="Day 3"/>
    <at time="680"><emit event="wailing" actor="haunting" target="spring"/></at>

    <at time="12min" story="Day 4"/>
    <at time="920"><emit event="zombies" actor="haunting"/></at>

    <at time="16min" story="Day 5"/>
    <at time="1160"><emit event="poltergeist" actor="haunting" target="raft"/></at>

    <at time="20min" story="Day 6"/>
    <at time="1400"><emit event="mist" actor="haunting"/></at>

    <at time="24min" story="Day 7"/>
    <at time="1610" story="The tide covers the reef"><effect assign="1" to="world.clock.tide"/></at>
    <at time="1665"><emit event="kraken" actor="haunting"/></at>
    <at time="1679" each="self is survivor and fate.escaped == 0">
      <emit event="eaten" actor="haunting" target="self"/>
    </at>
  </scenario>
</mien>
