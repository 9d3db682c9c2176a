<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <model id="arrival" name="As they came ashore">
    <note>Only expectations read this.</note>
    <trait id="neuroticism" start="ffm.neuroticism"/>
    <trait id="shift" formula="ffm.neuroticism - neuroticism"/>
  </model>
  <model id="acquaintance" scope="tie">
    <note>Likewise. The scenario fills it in.</note>
    <trait id="at_first"/>
    <trait id="gain" formula="bond.liking - at_first"/>
  </model>

  <scenario id="week" like="seven_days">
    <note>
      The zombies come at 15:20. Each of the first six expectations stands for one of the paper's
      qualities, and fails under "mien test" without what its note names.
    </note>
    <gait action="search" move="roam" at="inland"/>
    <at time="0" each="self is survivor">
      <effect each="ties" assign="tie(self, it).bond.liking"
              to="tie(self, it).acquaintance.at_first"/>
    </at>

    <tally id="hides" happens="hide" by="mara" from="920" until="19min"/>
    <tally id="rages" happens="rage" by="dunstan" from="920" until="19min"/>
    <tally id="weeps" happens="weep" by="piet" from="920" until="19min"/>
    <tally id="studies" happens="study" by="ines" from="920" until="19min"/>
    <expect id="personality" name="Personality: each meets the zombies in their own way"
            that="min(hides.seconds, rages.seconds, weeps.seconds, studies.seconds) above 10">
      <note>The rule temperament.</note>
    </expect>

    <tally id="gladness" each="self is survivor" that="ekman.joy above 0.2"/>
    <tally id="terror" each="self is survivor" that="feeling.fear above 0.8"
           from="920" until="930"/>
    <expect id="emotion" name="Emotion: each is glad at times, terrified at others, and calms down"
            each="self is survivor" until="19min"
            that="gladness.count above 0 and terror.count above 0 and ekman.fear below 0.2">
      <note>The rule fear_raised, of library:appraisal.</note>
    </expect>

    <tally id="loads" happens="toil" stage="done"/>
    <expect id="self_motivation" name="Self-motivation: each works unbidden, until all is ready"
            each="self is survivor" that="loads.count at least 4 and voyage.ready == 1">
      <note>The goal finish_work.</note>
    </expect>

    <expect id="change" name="Change: the week shifts each personality a little, in its own way"
            each="self is survivor"
            that="abs(arrival.shift) above 0.02 and abs(arrival.shift) below 0.15
                  and mara.arrival.shift above 0 and ines.arrival.shift below 0">
      <note>The rule take_stock.</note>
    </expect>

    <expect id="social_interaction" name="Social interaction: each grows closer to another"
            each="self is survivor"
            that="any(ties, it is survivor and tie(self, it).acquaintance.gain above 0.15)">
      <note>The rules enjoy_company and benefit_by_another, the second of library:appraisal.</note>
    </expect>

    <tally id="foul_drinks" happens="drink" stage="done" to="spring" from="690"/>
    <tally id="fresh_drinks" happens="drink" stage="done" to="pool" from="690"/>
    <expect id="situatedness" name="Situatedness: when the spring turns, each finds other water"
            each="self is survivor" that="foul_drinks.count == 0 and fresh_drinks.count above 0">
      <note>The rule revise_belief.</note>
    </expect>

    <!-- Sensations -->
    <expect name="Hunger sends each to eat" happens="eat" least="3" each="self is survivor"/>
    <expect name="Thirst sends each to drink" happens="drink" stage="done" least="3"
            each="self is survivor"/>
    <expect name="Nobody drinks who is not thirsty" never="drink" if="body.thirst below 0.6"/>
    <expect name="Nobody is left starving" each="self is survivor" when="always" until="1610"
            grace="30" that="body.hunger below 1"/>

    <!-- Percepts -->
    <expect name="In the mist, Mara sees what is not there" happens="phantom" stage="perceived"
            by="mara"/>
    <expect name="Nobody else sees it" never="phantom" stage="perceived" by="dunstan ines piet"/>

    <!-- Emotions -->
    <expect name="Only Mara hides" never="hide" by="dunstan ines piet"/>
    <expect name="Only Dunstan rages" never="rage" by="mara ines piet"/>
    <expect name="Only Ines takes notes" never="study" by="mara dunstan piet"/>
    <expect name="Piet weeps for twice as long as Ines wonders, and the others come between"
            that="weeps.seconds above 2 * studies.seconds
                  and min(hides.seconds, rages.seconds) above studies.seconds
                  and max(hides.seconds, rages.seconds) below weeps.seconds"/>
    <expect name="Nobody broods before the zombies" never="brood" until="920"/>
    <expect name="Two days after them, Mara and Piet still do" happens="brood" from="1400"
            until="1660" each="self is mara or self is piet"/>
    <expect name="Ines is over it by then" never="brood" by="ines" from="1400" until="1660"/>
    <expect name="Dunstan is jealous" when="sometime"
            that="dunstan.wits.jealousy above 0.25 and dunstan.feeling.resentment above 0.4"/>
    <expect name="He picks a quarrel" happens="quarrel" by="dunstan"/>
    <expect name="Nobody else does" never="quarrel" by="mara ines piet"/>

    <!-- Beliefs -->
    <expect name="Word of water is passed on" happens="water_seen" stage="perceived"
            if="target is survivor"/>
    <expect name="Each ends with true beliefs" each="self is survivor"
            that="tie(self, spring).belief.water == -1 and tie(self, pool).belief.water == 1"/>

    <!-- Goals: a plan four steps deep -->
    <tally id="flint" happens="find_flint" by="dunstan"/>
    <tally id="axe" happens="make_axe" by="dunstan"/>
    <tally id="timber" happens="fell_tree" by="dunstan"/>
    <tally id="lashing" happens="build_raft" by="dunstan"/>
    <expect name="For the raft, Dunstan gets flint, then an axe, then timber"
            that="flint.first below axe.first and axe.first below timber.first
                  and timber.first below lashing.first and lashing.count above 0"/>
    <expect name="Everyone escapes" happens="sail" stage="perform" each="self is survivor"/>
    <expect name="Nobody is eaten" never="eaten"/>

    <!-- Ties -->
    <expect name="Dunstan turns against a rival for Ines" when="sometime"
            that="min(tie(dunstan, piet).bond.liking, tie(dunstan, mara).bond.liking) below -0.2"/>
    <expect name="Dunstan grieves for the raft that he built" happens="mourn" by="dunstan"
            to="raft"/>
    <expect name="Mara, who hardly worked on it, does not" never="mourn" by="mara"/>
  </scenario>

  <scenario id="idle_week" like="seven_days">
    <note>The same week, with a cast that puts things off.</note>
    <gait action="search" move="roam" at="inland"/>
    <at time="0" each="self is survivor"><effect assign="-0.8" to="ffm.conscientiousness"/></at>
    <expect name="Some work is done" happens="toil" stage="done" least="4"/>
    <expect name="but not all of it" that="voyage.ready below 1" when="always"/>
    <expect name="Nobody escapes" never="sail"/>
    <expect name="All four are eaten" happens="eaten" least="4" most="4"/>
  </scenario>

  <scenario id="apparition" like="shore" length="20">
    <note>Mara faces the ghost. Ines is nearer, with her back to it. Piet is out of earshot.</note>
    <spawn who="mara" x="-3" y="-5" facing="0"/>
    <spawn who="ines" x="3" y="-5" facing="180"/>
    <spawn who="piet" x="-60" y="-5" facing="0"/>
    <at time="0"><despawn who="dunstan"/><emit event="ghost" actor="haunting"/></at>
    <expect name="Mara sees it" happens="ghost" stage="perceived" by="mara"/>
    <expect name="The others do not" never="ghost" stage="perceived" by="ines piet"/>
    <expect id="heard" name="Ines hears her yell" happens="yell" stage="perceived" by="ines"/>
    <expect name="and comes running" happens="investigate" by="ines" to="mara" after="heard"/>
    <expect name="Piet does not hear" never="yell" stage="perceived" by="piet"/>
  </scenario>

  <scenario id="hearsay" like="shore" length="2min">
    <note>Piet is told of a spring that has since turned, and finds out for himself.</note>
    <gait action="search" move="roam" at="inland"/>
    <spawn who="mara" x="-4" y="22" facing="90" controlled="true"/>
    <at time="0"><despawn who="dunstan ines"/></at>
    <at time="2">
      <move who="mara" to="camp"/>
      <move who="piet" to="camp"/>
      <force who="mara" action="talk" target="piet"/>
    </at>
    <at time="15">
      <effect assign="-1" to="spring.water.quality"/>
      <effect assign="0.9" to="piet.body.thirst"/>
    </at>
    <expect id="told" name="Piet is told of the spring" happens="water_seen" stage="perceived"
            by="piet" to="mara"/>
    <expect id="sets_out" name="He sets out for it" happens="drink" by="piet" to="spring"
            after="told"/>
    <expect name="He sees that he was wrong" happens="let_down" stage="perceived" by="piet"
            after="sets_out"/>
    <expect name="He does not drink there" never="drink" stage="done" to="spring"/>
    <expect name="Mara, who has not been back, still believes in it"
            that="tie(mara, spring).belief.water == 1 and tie(piet, spring).belief.water == -1"/>
  </scenario>
</mien>
