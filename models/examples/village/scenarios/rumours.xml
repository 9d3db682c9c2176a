<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note>The player does something out of sight of the village, and then spends the day in it.</note>

  <include href="ground.xml"/>

  <scenario id="outskirts" like="ground" abstract="true">
    <spawn who="stall" x="50" y="0"/>
    <spawn who="player" x="51" y="0" controlled="true"/>
    <at time="1min"><move who="player" x="0" y="0" walk="true"/></at>
  </scenario>

  <scenario id="theft" name="A theft before one witness" like="outskirts">
    <spawn who="esfj" x="45" y="0"/>
    <at time="1"><force who="player" action="steal" target="stall"/></at>

    <tally id="heard" happens="steal" stage="perceived" if="target is character"/>
    <tally id="met_a_critic" happens="talk" stage="done"
           if="tie(target, player).bond.liking below 0"/>
    <tally id="cold" that="tie(self, player).regard.cold above 0"
           each="self is character and self is not player and self is not esfj"/>

    <expect name="The ESFJ sees it" happens="steal" stage="perceived" by="esfj"
            if="target is nobody and tie(self, player).regard.cold above 0"/>
    <expect name="Nobody else does" never="steal" stage="perceived"
            if="target is nobody and not (self is esfj or self is player or self is stall)"/>
    <expect name="Each hears of it only after talking with one who knew" happens="steal"
            stage="perceived" most="1" after="met_a_critic"
            each="self is character and self is not player and self is not esfj"/>
    <expect name="They hear just as the first such talk ends"
            that="abs(heard.first - met_a_critic.first) below 0.1"
            each="self is character and self is not esfj"/>
    <expect name="Nobody's opinion changes until they hear" when="always"
            that="tie(self, player).bond.liking == 0 or heard.count above 0"
            each="self is character and self is not esfj"/>
    <expect name="It spreads beyond the witness's own partners" happens="steal" stage="perceived"
            if="target is character and target is not esfj"/>
    <expect name="It takes time" that="cold.count at most 3" until="1min"/>
    <expect name="At least 12 of the 15 who never saw it turn cold" that="cold.count at least 12"/>
    <expect name="All who heard are still cold at the end"
            that="heard.count == 0 or tie(self, player).regard.cold above 0"
            each="self is character"/>
    <expect name="It shows" happens="glare" to="player" if="self is not esfj" least="12"/>
  </scenario>

  <scenario id="unseen" name="The same theft with no witness" like="outskirts">
    <at time="1"><force who="player" action="steal" target="stall"/></at>
    <expect name="The theft happens" happens="steal" stage="done"/>
    <expect name="People talk" happens="talk" least="40"/>
    <expect name="Nobody learns of it" never="steal" stage="perceived"
            if="self is character and self is not player"/>
    <expect name="Nobody's opinion changes" when="always" each="self is character"
            that="tie(self, player).bond.liking == 0"/>
    <expect name="Nobody glares" never="glare"/>
  </scenario>

  <scenario id="hushed" name="The witness leaves before talking" like="outskirts" length="10min">
    <spawn who="esfj" x="45" y="0"/>
    <at time="1"><force who="player" action="steal" target="stall"/></at>
    <at time="4"><despawn who="esfj"/></at>
    <expect name="The ESFJ sees it" happens="steal" stage="perceived" by="esfj"/>
    <expect name="Nobody else's opinion changes" that="tie(self, player).bond.liking == 0"
            each="self is character"/>
  </scenario>

  <scenario id="kindness" name="Good news travels too" like="outskirts" length="12min">
    <spawn who="esfj" x="50" y="0"/>
    <at time="0"><force who="player" action="help" target="esfj"/></at>
    <expect name="The ESFJ is grateful" that="esfj.occ.gratitude above 0.5" when="sometime"/>
    <expect name="Others come to wave" happens="wave" to="player" if="self is not esfj"/>
    <expect name="Nobody glares" never="glare"/>
  </scenario>
</mien>
