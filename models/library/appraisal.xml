<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note>
    Rules that turn a tagged event into emotions and liking, for all whom it reaches. Tag an event
    or action with what it means, such as tags="harm blameworthy", and an amount from 0 to 1.

    Which cause gives which emotion follows Ortony, Clore and Collins 1988, as quoted by others.
    Love and hate, every figure, and all that moves liking are design choices.

    The planner cannot see through an "if" attribute. So what befalls the target is guarded inside
    its amount, and a goal can rely on it.
  </note>

  <include href="library:occ"/>
  <include href="library:bond"/>

  <model id="appraisal" aspect="emotion" name="Appraisal">
    <trait id="sway" name="Sway" low="Unmoved" high="Fickle" min="0" max="1" formula="0.2"
           source="design choice">
      <note>How far a benefit or harm of amount 1 moves liking. Override its formula.</note>
    </trait>
  </model>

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
    <effect to="occ.joy" add="if(target is self, event.amount * event.confidence, 0)"/>
  </rule>
  <rule id="harm_to_self" on="harm" as="target hearer">
    <effect to="occ.distress" add="if(target is self, event.amount * event.confidence, 0)"/>
  </rule>

  <!-- The one who brought it about -->
  <rule id="benefit_by_another" on="benefit" as="target hearer">
    <effect to="tie(self, actor).bond.liking"
            add="if(target is self and actor is not self, 1, 0)
                 * event.amount * event.confidence * appraisal.sway"/>
    <effect to="occ.love"
            add="if(target is self, 0.5, 0)
                 * event.amount * event.confidence * tie(self, actor).bond.fondness"/>
  </rule>
  <rule id="harm_by_another" on="harm" as="target hearer">
    <effect to="tie(self, actor).bond.liking"
            add="if(target is self and actor is not self, -1, 0)
                 * event.amount * event.confidence * appraisal.sway"/>
    <effect to="occ.hate"
            add="if(target is self, 0.5, 0)
                 * event.amount * event.confidence * tie(self, actor).bond.dislike"/>
  </rule>

  <!-- The luck of others. A friend's helper is liked and a friend's attacker is not; for an enemy
       it is the other way about. -->
  <rule id="benefit_to_another" on="benefit" as="actor witness hearer" if="target is not self">
    <effect to="occ.happy_for"
            add="event.amount * event.confidence * tie(self, target).bond.fondness"/>
    <effect to="occ.resentment" if="actor is not self"
            add="event.amount * event.confidence * tie(self, target).bond.dislike"/>
    <effect to="tie(self, actor).bond.liking" if="actor is not self"
            add="0.5 * event.amount * event.confidence * appraisal.sway
                 * tie(self, target).bond.liking"/>
  </rule>
  <rule id="harm_to_another" on="harm" as="actor witness hearer" if="target is not self">
    <effect to="occ.pity" add="event.amount * event.confidence * tie(self, target).bond.fondness"/>
    <effect to="occ.gloating"
            add="event.amount * event.confidence * tie(self, target).bond.dislike"/>
    <effect to="tie(self, actor).bond.liking" if="actor is not self"
            add="-0.5 * event.amount * event.confidence * appraisal.sway
                 * tie(self, target).bond.liking"/>
  </rule>

  <!-- One's own deeds -->
  <rule id="own_good_deed" on="praiseworthy" as="actor">
    <effect to="occ.pride" add="event.amount * event.confidence"/>
    <effect to="occ.gratification" if="event is benefit"
            add="event.amount * event.confidence * tie(self, target).bond.stake"/>
  </rule>
  <rule id="own_bad_deed" on="blameworthy" as="actor">
    <effect to="occ.shame" add="event.amount * event.confidence"/>
    <effect to="occ.remorse" if="event is harm"
            add="event.amount * event.confidence * tie(self, target).bond.stake"/>
  </rule>

  <!-- The deeds of others -->
  <rule id="good_deed" on="praiseworthy" as="target witness hearer">
    <effect to="occ.admiration" add="if(actor is self, 0, event.amount * event.confidence)"/>
    <effect to="occ.gratitude"
            add="if(event is benefit and actor is not self, 1, 0)
                 * event.amount * event.confidence * tie(self, target).bond.stake"/>
    <effect to="tie(self, actor).bond.liking"
            add="if(actor is self, 0, 0.5) * event.amount * event.confidence * appraisal.sway"/>
  </rule>
  <rule id="bad_deed" on="blameworthy" as="target witness hearer">
    <effect to="occ.reproach" add="if(actor is self, 0, event.amount * event.confidence)"/>
    <effect to="occ.anger"
            add="if(event is harm and actor is not self, 1, 0)
                 * event.amount * event.confidence * tie(self, target).bond.stake"/>
    <effect to="tie(self, actor).bond.liking"
            add="if(actor is self, 0, -0.5) * event.amount * event.confidence * appraisal.sway"/>
  </rule>

  <!-- Prospects, for oneself or a friend. An outcome uses up the hope or fear. -->
  <rule id="hope_raised" on="promise" as="target witness hearer">
    <effect to="occ.hope"
            add="event.amount * event.confidence
                 * if(target is nobody, 1, tie(self, target).bond.stake)"/>
  </rule>
  <rule id="hope_met" on="promise_kept" as="target witness hearer">
    <effect to="occ.satisfaction"
            add="event.amount * event.confidence
                 * if(target is nobody, 1, tie(self, target).bond.stake)"/>
  </rule>
  <rule id="hope_dashed" on="promise_broken" as="target witness hearer">
    <effect to="occ.disappointment"
            add="event.amount * event.confidence
                 * if(target is nobody, 1, tie(self, target).bond.stake)"/>
  </rule>
  <rule id="hope_ended" on="promise_kept promise_broken" as="target witness hearer">
    <effect to="occ.hope"
            add="-event.amount * event.confidence
                 * if(target is nobody, 1, tie(self, target).bond.stake)"/>
  </rule>
  <rule id="fear_raised" on="threat" as="target witness hearer">
    <effect to="occ.fear"
            add="event.amount * event.confidence
                 * if(target is nobody, 1, tie(self, target).bond.stake)"/>
  </rule>
  <rule id="fear_met" on="threat_fulfilled" as="target witness hearer">
    <effect to="occ.fears_confirmed"
            add="event.amount * event.confidence
                 * if(target is nobody, 1, tie(self, target).bond.stake)"/>
  </rule>
  <rule id="fear_lifted" on="threat_averted" as="target witness hearer">
    <effect to="occ.relief"
            add="event.amount * event.confidence
                 * if(target is nobody, 1, tie(self, target).bond.stake)"/>
  </rule>
  <rule id="fear_ended" on="threat_fulfilled threat_averted" as="target witness hearer">
    <effect to="occ.fear"
            add="-event.amount * event.confidence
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
