<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note>
    Rules that turn a tagged event into emotions and liking, for all whom it reaches. Tag an event
    or action with what it means, such as tags="harm blameworthy", and give it an amount: about 0.2
    for a snub, 0.5 for an insult or a gift, and 1 for a murder or a life saved.

    Which cause gives which emotion follows Ortony, Clore and Collins 1988, as quoted by others.
    Love and hate, every figure, the parts played by personality and mood, and all that moves liking
    are design choices.
  </note>

  <include href="library:occ"/>
  <include href="library:bond"/>

  <model id="appraisal" aspect="emotion" name="Appraisal">
    <!-- The rules read personality and mood through these six alone. Each is 0 in an average
         person, so the formula "0" switches it off. -->
    <trait id="temper" name="Temper" low="Placid" high="Quick to anger" min="-1" max="1"
           formula="0.6 * ffm.anger - 0.4 * ffm.cooperation" source="design choice">
      <note>Multiplies anger, reproach, hate and resentment by 1 + temper.</note>
    </trait>
    <trait id="timidity" name="Timidity" low="Fearless" high="Easily frightened" min="-1" max="1"
           formula="0.5 * ffm.anxiety + 0.3 * ffm.vulnerability - 0.2 * ffm.assertiveness"
           source="design choice">
      <note>Multiplies fear by 1 + timidity.</note>
    </trait>
    <trait id="empathy" name="Empathy" low="Callous" high="Feels for everyone" min="-1" max="1"
           formula="0.6 * ffm.sympathy + 0.25 * ffm.altruism + 0.15 * ffm.emotionality"
           source="design choice">
      <note>Multiplies pity and gladness for others by 1 + empathy, and lessens gloating.</note>
    </trait>
    <trait id="conscience" name="Conscience" low="Shameless" high="Scrupulous" min="-1" max="1"
           formula="0.5 * ffm.morality + 0.3 * ffm.sympathy + 0.2 * ffm.dutifulness"
           source="design choice">
      <note>Multiplies shame and remorse by 1 + conscience.</note>
    </trait>
    <trait id="forgiveness" name="Forgiveness" low="Bears grudges" high="Forgiving" min="-1" max="1"
           formula="0.4 * ffm.cooperation + 0.3 * ffm.trust - 0.3 * ffm.anger"
           source="design choice">
      <note>How soon a grudge fades, and how much of a grave wrong is ever forgiven.</note>
    </trait>
    <trait id="mood" name="Mood" low="Sees the worst" high="Sees the best" min="-1" max="1"
           formula="feeling_base.mood" source="design choice">
      <note>How much better than usual life feels. It is 0 without library:pad.</note>
    </trait>

    <trait id="sway" name="Sway" low="Unmoved" high="Fickle" min="0" max="1" formula="0.2"
           source="design choice">
      <note>How far a benefit or harm of amount 1 moves liking. Override its formula.</note>
    </trait>
    <trait id="day" name="Day" low="Minutes" high="Real time" formula="1d" source="design choice">
      <note>The length of the game's day, which paces grudges, habit and prospects.</note>
    </trait>

    <!-- What the rules multiply by -->
    <trait id="good_gain" name="Gain on pleasant feelings" low="None" high="Double" min="0" max="2"
           formula="1 + 0.5 * mood" source="design choice">
      <note>Good news counts for more in a good mood.</note>
    </trait>
    <trait id="bad_gain" name="Gain on unpleasant feelings" low="None" high="Double" min="0" max="2"
           formula="1 - 0.5 * mood" source="design choice">
      <note>Bad news counts for more in a bad mood.</note>
    </trait>
    <trait id="anger_gain" name="Gain on anger" low="None" high="Triple" min="0" max="3"
           formula="(1 + temper) * bad_gain" source="design choice">
      <note>Temper and mood together.</note>
    </trait>
    <trait id="fear_gain" name="Gain on fear" low="None" high="Triple" min="0" max="3"
           formula="(1 + timidity) * bad_gain" source="design choice">
      <note>Timidity and mood together.</note>
    </trait>
    <trait id="shame_gain" name="Gain on shame" low="None" high="Triple" min="0" max="3"
           formula="(1 + conscience) * bad_gain" source="design choice">
      <note>Conscience and mood together.</note>
    </trait>

    <!-- A prospect stays in mind long after the feeling has faded. -->
    <trait id="awaited" name="Awaited" low="Nothing" high="Much" min="0" half-life="day"
           source="design choice">
      <note>The good that has been promised, and has yet to come or to fail.</note>
    </trait>
    <trait id="dreaded" name="Dreaded" low="Nothing" high="Much" min="0" half-life="day"
           source="design choice">
      <note>The ill that has been threatened, and has yet to come or to pass by.</note>
    </trait>
  </model>

  <model id="appraised" scope="tie" aspect="relationship" name="Appraisal of another">
    <trait id="grudge" name="Grudge" low="None" high="Bitter" min="0" max="2"
           half-life="appraisal.day * (3 - 2.5 * appraisal.forgiveness)" source="design choice">
      <note>The liking that is lost for now, and comes back as they forgive.</note>
    </trait>
    <trait id="habit" name="Habit" low="Touched by kindness" high="Takes it for granted" min="0"
           half-life="appraisal.day / 4" source="design choice">
      <note>How used they are to the other's kindness.</note>
    </trait>
    <trait id="scar" name="Scar" low="None" high="Past all amends" min="0" source="design choice">
      <note>The other's gravest wrong. No kindness lifts liking above 1 - 2 * scar.</note>
    </trait>

    <trait id="novelty" name="Novelty" low="None" high="Fresh" min="0" max="1"
           formula="1 - 0.8 * habit" source="design choice">
      <note>The share of its first pleasure that a kindness from the other still gives.</note>
    </trait>
    <trait id="warming" name="Warming" low="None" high="Quick" min="0" max="1"
           formula="appraisal.sway * (1 - habit) * clamp(1 - 2 * scar - bond.liking, 0, 1)"
           source="design choice">
      <note>How far a kindness raises liking: less when it is usual, or liking is high.</note>
    </trait>
    <trait id="concern" name="Concern" low="None" high="As for oneself" min="0" max="1"
           formula="if(target is self, 1,
                       (bond.liking + if(target is character, 0.4, 0) * (1 - bond.fondness))
                       * (1 + appraisal.empathy))"
           source="design choice">
      <note>How much the other's suffering touches them. A stranger's counts for 0.4.</note>
    </trait>
    <trait id="outrage" name="Outrage" low="None" high="Total" min="0" max="5"
           formula="3 * appraisal.sway
                    * if(target is self, 1, (1 - bond.dislike) * (1 + 0.5 * appraisal.empathy))"
           source="design choice">
      <note>The liking that someone loses by doing the other the gravest wrong.</note>
    </trait>
  </model>

  <override trait="bond.liking">
    <influence from="appraised.grudge" weight="-1" source="design choice"/>
  </override>

  <tag id="benefit"><note>It is good for its target.</note></tag>
  <tag id="harm"><note>It is bad for its target.</note></tag>
  <tag id="praiseworthy"><note>Its actor did right.</note></tag>
  <tag id="blameworthy"><note>Its actor did wrong.</note></tag>
  <tag id="promise"><note>Something good may come to its target, or with none, to all.</note></tag>
  <tag id="promise_kept"><note>That good has come.</note></tag>
  <tag id="promise_broken"><note>That good will not come.</note></tag>
  <tag id="threat"><note>Something bad may come to its target, or with none, to all.</note></tag>
  <tag id="threat_fulfilled"><note>That ill has come.</note></tag>
  <tag id="threat_averted"><note>That ill will not come.</note></tag>
  <tag id="surprising"><note>Nobody but its actor expected it.</note></tag>
  <tag id="foul"><note>It is revolting.</note></tag>

  <!-- One's own luck, whether met or only heard of -->
  <rule id="benefit_to_self" on="benefit" as="target hearer">
    <effect to="occ.joy"
            add="if(target is self, 1, 0) * event.amount * event.confidence
                 * appraisal.good_gain * tie(self, actor).appraised.novelty"/>
  </rule>
  <rule id="harm_to_self" on="harm" as="target hearer">
    <note>With someone to blame, most of the hurt turns to anger.</note>
    <effect to="occ.distress"
            add="if(target is self, 1, 0) * event.amount * event.confidence * appraisal.bad_gain
                 * if(event is blameworthy and actor is not self and actor is not nobody,
                      0.4 - 0.2 * appraisal.temper, 1)"/>
  </rule>
  <rule id="shaken_by_harm" on="harm" as="target witness hearer" if="actor is not self">
    <note>Only grave harm frightens, whoever suffers it.</note>
    <effect to="occ.fear"
            add="0.5 * power(event.amount, 3) * event.confidence * appraisal.fear_gain"/>
  </rule>

  <!-- The one who brought it about -->
  <rule id="benefit_by_another" on="benefit" as="target hearer">
    <effect to="tie(self, actor).bond.liking"
            add="if(target is self and actor is not self, 1, 0)
                 * event.amount * event.confidence * tie(self, actor).appraised.warming"/>
    <effect name="amends" to="tie(self, actor).appraised.grudge"
            if="target is self and tie(self, actor).appraised.grudge above 0"
            add="-0.5 * event.amount * event.confidence * appraisal.sway
                 * (1 - tie(self, actor).appraised.habit)"/>
    <effect to="occ.love"
            add="if(target is self, 0.5, 0) * event.amount * event.confidence
                 * tie(self, actor).bond.fondness * tie(self, actor).appraised.novelty"/>
  </rule>
  <rule id="harm_by_another" on="harm" as="target hearer">
    <effect to="tie(self, actor).appraised.grudge"
            add="if(target is self and actor is not self, 0.9, 0)
                 * event.amount * event.confidence * appraisal.sway"/>
    <effect name="never quite forgotten" to="tie(self, actor).bond.liking"
            add="if(target is self and actor is not self, -0.1, 0)
                 * event.amount * event.confidence * appraisal.sway"/>
    <effect to="occ.hate"
            add="if(target is self, 0.5, 0) * event.amount * event.confidence
                 * tie(self, actor).bond.dislike * appraisal.anger_gain"/>
  </rule>
  <rule id="grow_used_to_kindness" on="benefit praiseworthy" as="target witness hearer"
        if="actor is not self and (target is self or event is praiseworthy)">
    <effect to="tie(self, actor).appraised.habit"
            add="0.5 * event.amount * event.confidence * (1 - tie(self, actor).appraised.habit)"/>
  </rule>

  <!-- The luck of others. A friend's helper is liked and a friend's attacker is not; for an enemy
       it is the other way about. -->
  <rule id="benefit_to_another" on="benefit" as="actor witness hearer" if="target is not self">
    <effect to="occ.happy_for"
            add="event.amount * event.confidence * tie(self, target).bond.fondness
                 * (1 + appraisal.empathy) * appraisal.good_gain"/>
    <effect to="occ.resentment" if="actor is not self"
            add="event.amount * event.confidence * tie(self, target).bond.dislike
                 * appraisal.anger_gain"/>
    <effect to="tie(self, actor).bond.liking"
            if="actor is not self and tie(self, target).bond.liking above 0"
            add="0.5 * event.amount * event.confidence * tie(self, target).bond.fondness
                 * tie(self, actor).appraised.warming"/>
    <effect to="tie(self, actor).appraised.grudge"
            if="actor is not self and tie(self, target).bond.liking below 0"
            add="0.5 * event.amount * event.confidence * tie(self, target).bond.dislike
                 * appraisal.sway * (1 - tie(self, actor).bond.fondness)"/>
  </rule>
  <rule id="harm_to_another" on="harm" as="actor witness hearer" if="target is not self">
    <effect to="occ.pity"
            add="event.amount * event.confidence * tie(self, target).appraised.concern"/>
    <effect to="occ.gloating"
            add="event.amount * event.confidence * tie(self, target).bond.dislike
                 * (1 - appraisal.empathy)"/>
    <effect to="tie(self, actor).appraised.grudge"
            if="actor is not self and tie(self, target).bond.liking above 0"
            add="0.5 * event.amount * event.confidence * tie(self, target).bond.fondness
                 * appraisal.sway"/>
    <effect to="tie(self, actor).bond.liking"
            if="actor is not self and tie(self, target).bond.liking below 0"
            add="0.5 * event.amount * event.confidence * tie(self, target).bond.dislike
                 * tie(self, actor).appraised.warming"/>
  </rule>

  <!-- One's own deeds -->
  <rule id="own_good_deed" on="praiseworthy" as="actor">
    <effect to="occ.pride" add="event.amount * event.confidence * appraisal.good_gain"/>
    <effect to="occ.gratification" if="event is benefit"
            add="event.amount * event.confidence * tie(self, target).bond.stake
                 * appraisal.good_gain"/>
  </rule>
  <rule id="own_bad_deed" on="blameworthy" as="actor">
    <effect to="occ.shame" add="event.amount * event.confidence * appraisal.shame_gain"/>
    <effect to="occ.remorse" if="event is harm"
            add="event.amount * event.confidence * tie(self, target).appraised.concern
                 * appraisal.shame_gain"/>
  </rule>

  <!-- The deeds of others -->
  <rule id="good_deed" on="praiseworthy" as="target witness hearer">
    <effect to="occ.admiration"
            add="if(actor is self, 0, 1) * event.amount * event.confidence
                 * appraisal.good_gain * tie(self, actor).appraised.novelty"/>
    <effect to="occ.gratitude"
            add="if(event is benefit and actor is not self, 1, 0)
                 * event.amount * event.confidence * tie(self, target).bond.stake
                 * appraisal.good_gain * tie(self, actor).appraised.novelty"/>
    <effect to="tie(self, actor).bond.liking"
            add="if(actor is self, 0, 0.5) * event.amount * event.confidence
                 * tie(self, actor).appraised.warming"/>
  </rule>
  <rule id="bad_deed" on="blameworthy" as="target witness hearer">
    <effect to="occ.reproach"
            add="if(actor is self, 0, 1) * event.amount * event.confidence * appraisal.anger_gain"/>
    <effect to="occ.anger"
            add="if(event is harm and actor is not self, 1, 0) * event.amount * event.confidence
                 * tie(self, target).bond.stake * appraisal.anger_gain"/>
    <effect to="tie(self, actor).appraised.grudge"
            add="if(actor is self, 0, 0.45) * event.amount * event.confidence * appraisal.sway"/>
    <effect name="never quite forgotten" to="tie(self, actor).bond.liking"
            add="if(actor is self, 0, -0.05) * event.amount * event.confidence * appraisal.sway"/>
  </rule>
  <rule id="grave_wrong" on="blameworthy" as="target witness hearer"
        if="event is harm and actor is not self">
    <note>The fourth power makes this next to nothing for a slight. Part is never forgiven.</note>
    <effect to="tie(self, actor).appraised.grudge"
            add="(0.35 + 0.2 * appraisal.forgiveness) * power(event.amount, 4) * event.confidence
                 * tie(self, target).appraised.outrage"/>
    <effect to="tie(self, actor).bond.liking"
            add="-(0.65 - 0.2 * appraisal.forgiveness) * power(event.amount, 4) * event.confidence
                 * tie(self, target).appraised.outrage"/>
  </rule>
  <rule id="unforgivable" on="blameworthy" as="target witness hearer"
        if="event is harm and actor is not self and event.amount above 0.7">
    <note>What is worse than a beating cannot be bought off, least of all from the bereaved.</note>
    <effect to="tie(self, actor).appraised.scar"
            assign="max(tie(self, actor).appraised.scar,
                        min(1, (event.amount - 0.7) / 0.3) * event.confidence
                        * tie(self, target).appraised.concern)"/>
    <effect to="tie(self, actor).bond.liking"
            add="-2.5 * min(1, (event.amount - 0.7) / 0.3) * event.confidence * appraisal.sway
                 * tie(self, target).bond.stake"/>
  </rule>

  <!-- Prospects, for oneself or a friend. An outcome is felt only as far as it was looked for, and
       uses up the hope or fear. -->
  <rule id="hope_raised" on="promise" as="target witness hearer">
    <effect to="occ.hope"
            add="event.amount * event.confidence * appraisal.good_gain
                 * if(target is nobody, 1, tie(self, target).bond.stake)"/>
    <effect to="appraisal.awaited"
            add="event.amount * event.confidence
                 * if(target is nobody, 1, tie(self, target).bond.stake)"/>
  </rule>
  <rule id="hope_met" on="promise_kept" as="target witness hearer">
    <effect to="occ.satisfaction"
            add="min(max(feeling.hope, appraisal.awaited), event.amount * event.confidence
                     * if(target is nobody, 1, tie(self, target).bond.stake))"/>
  </rule>
  <rule id="hope_dashed" on="promise_broken" as="target witness hearer">
    <effect to="occ.disappointment"
            add="min(max(feeling.hope, appraisal.awaited), event.amount * event.confidence
                     * if(target is nobody, 1, tie(self, target).bond.stake))"/>
  </rule>
  <rule id="hope_ended" on="promise_kept promise_broken" as="target witness hearer">
    <effect to="occ.hope"
            add="-event.amount * event.confidence * max(1, appraisal.good_gain)
                 * if(target is nobody, 1, tie(self, target).bond.stake)"/>
    <effect to="appraisal.awaited"
            add="-event.amount * event.confidence
                 * if(target is nobody, 1, tie(self, target).bond.stake)"/>
  </rule>
  <rule id="fear_raised" on="threat" as="target witness hearer">
    <effect to="occ.fear"
            add="event.amount * event.confidence * appraisal.fear_gain
                 * if(target is nobody, 1, tie(self, target).bond.stake)"/>
    <effect to="appraisal.dreaded"
            add="event.amount * event.confidence * appraisal.fear_gain
                 * if(target is nobody, 1, tie(self, target).bond.stake)"/>
  </rule>
  <rule id="fear_met" on="threat_fulfilled" as="target witness hearer">
    <effect to="occ.fears_confirmed"
            add="min(max(feeling.fear, appraisal.dreaded),
                     event.amount * event.confidence * appraisal.fear_gain
                     * if(target is nobody, 1, tie(self, target).bond.stake))"/>
  </rule>
  <rule id="fear_lifted" on="threat_averted" as="target witness hearer">
    <effect to="occ.relief"
            add="min(max(feeling.fear, appraisal.dreaded),
                     event.amount * event.confidence * appraisal.fear_gain
                     * if(target is nobody, 1, tie(self, target).bond.stake))"/>
  </rule>
  <rule id="fear_ended" on="threat_fulfilled threat_averted" as="target witness hearer">
    <effect to="occ.fear"
            add="-event.amount * event.confidence * max(1, appraisal.fear_gain)
                 * if(target is nobody, 1, tie(self, target).bond.stake)"/>
    <effect to="appraisal.dreaded"
            add="-event.amount * event.confidence * max(1, appraisal.fear_gain)
                 * if(target is nobody, 1, tie(self, target).bond.stake)"/>
  </rule>

  <!-- Two that OCC lacks -->
  <rule id="taken_aback" on="surprising" as="target witness hearer">
    <effect to="feeling.surprise" add="if(actor is self, 0, event.amount * event.confidence)"/>
  </rule>
  <rule id="revolted" on="foul" as="target witness hearer">
    <effect to="feeling.disgust" add="event.amount * event.confidence"/>
  </rule>
</mien>
