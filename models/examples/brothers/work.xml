<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note>
    Life at the office. An angry boss gives no orders, so nobody works, which keeps him angry. It
    takes someone outgoing to break that circle.
  </note>

  <thing id="office" name="the office"/>

  <model id="job" aspect="work">
    <defaults min="0"/>
    <trait id="on_duty" formula="distance(self, office) below 20">
      <note>The context: professional goals need it, and personal ones need its absence.</note>
    </trait>
    <trait id="ordered"><note>1 from an order until the work is done.</note></trait>
    <trait id="willing"><note>1 once the order is accepted.</note></trait>
    <trait id="output" half-life="1min"><note>How much has been done lately.</note></trait>
    <trait id="deference" half-life="1min">
      <note>The habit of doing as one is told. It takes a while to wear off at home.</note>
    </trait>
  </model>

  <!-- The boss -->
  <goal id="keep_staff_busy" target="character" role="boss" weight="0.6"
        wants="target.job.ordered above 0">
    <require name="at work" that="job.on_duty above 0"/>
    <require name="calm" that="ekman.anger at most 0.4"/>
  </goal>

  <action id="order" tags="professional" target="character" role="boss" weight="0" reach="3"
          duration="2" story="{actor} gives {target} a job">
    <require name="at work" that="job.on_duty above 0" throughout="true"/>
    <effect assign="1" to="target.job.ordered"/>
  </action>

  <action id="supervise" tags="professional" target="character" role="boss" weight="0.2" reach="3"
          duration="4 + 2 * random()" story="{actor} looks over {target}'s shoulder">
    <require name="at work" that="job.on_duty above 0" throughout="true"/>
    <consider name="whim" input="random()" low="0.5"/>
    <effect add="0.15" to="ekman.anger" at="perform"
            if="target.job.output below 0.1 and target.job.ordered == 0">
      <note>The sight of idleness.</note>
    </effect>
  </action>

  <action id="scold" tags="professional harm blameworthy" target="character" role="boss"
          weight="0.8" reach="3" duration="3" cooldown="3" amount="0.6" announce="perform"
          memory="10" story="{actor} scolds {target}">
    <require name="at work" that="job.on_duty above 0" throughout="true"/>
    <require name="angry" that="ekman.anger above 0.4"/>
    <consider name="little done" input="target.job.output" from="0.5" to="0"/>
    <consider name="not yet sorry" input="target.occ.distress" from="1" to="0" low="0.5"/>
  </action>

  <action id="praise" tags="professional benefit" target="character" role="boss" weight="0.5"
          reach="3" duration="2" cooldown="30 + 20 * random()" amount="0.3" memory="1min"
          story="{actor} praises {target}">
    <require name="at work" that="job.on_duty above 0" throughout="true"/>
    <require name="good work" that="target.job.output above 0.4"/>
    <consider name="not praised lately" from="1" to="0" low="0.5"
              input="max(memories, if(it is praise and it.target is target, it.confidence, 0))"/>
  </action>

  <!-- The staff -->
  <goal id="earn_a_living" weight="0.5" wants="job.output at least 1">
    <require name="at work" that="job.on_duty above 0"/>
  </goal>

  <action id="obey" tags="professional" weight="0" duration="2" story="{actor} obeys">
    <require name="has an order" that="job.ordered above 0"/>
    <effect assign="1" to="job.willing"/>
    <effect add="0.3" to="job.deference"/>
  </action>

  <action id="work" tags="professional" weight="0" duration="15 + 10 * random()"
          story="{actor} works">
    <require name="at work" that="job.on_duty above 0" throughout="true"/>
    <require name="has accepted an order" that="job.willing above 0"/>
    <effect add="0.3" to="job.output"/>
    <effect assign="0" to="job.ordered"/>
    <effect assign="0" to="job.willing"/>
  </action>

  <goal id="calm_the_boss" target="character" role="employee" weight="0.7"
        wants="target.ekman.anger below 0.3">
    <require name="at work" that="job.on_duty above 0"/>
    <require name="saw a scolding" that="any(memories, it is scold and it.actor is target)"/>
    <require name="it is over" that="not doing(target, scold)"/>
  </goal>

  <action id="flatter" tags="professional benefit" target="character" weight="0" reach="3"
          duration="2 + random()" cooldown="2" amount="0.3" story="{actor} flatters {target}">
    <require name="at work" that="job.on_duty above 0" throughout="true"/>
    <require name="outgoing" that="ffm.extraversion above 0"/>
    <effect add="-0.3" to="target.ekman.anger"/>
  </action>
</mien>
