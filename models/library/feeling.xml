<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note>
    The stored feelings that ekman, occ, parrott and plutchik share, so that an emotion set in one
    model shows in the rest. There is one for each of the 22 OCC emotions, and six that OCC lacks.

    Each runs from 0 to 1 and fades. To change how fast an emotion fades, override the half-life of
    the feelings under it. The list and every half-life are design choices.

    Four feelings rest above 0 in people who are prone to them. That pleasant feeling goes with
    extraversion, and unpleasant feeling with neuroticism, is seen in Anglim and Grant's data
    (r = 0.56 and 0.76, 337 people). Which facet sets which, and how high, are design choices.
  </note>

  <include href="library:ffm"/>

  <model id="feeling_base" aspect="emotion" name="Feelings at rest">
    <trait id="height" name="Height" low="All rest at 0" high="Full" min="0" max="1" formula="0.2"
           source="design choice">
      <note>Where a feeling rests when its facet is 1. Override its formula.</note>
    </trait>
    <trait id="joy" name="Joy at rest" low="None" high="Beaming" min="0" max="1"
           formula="height * ffm.cheerfulness" source="design choice">
      <note>The cheerful are a little glad with no cause.</note>
    </trait>
    <trait id="anger" name="Anger at rest" low="None" high="Seething" min="0" max="1"
           formula="height * ffm.anger" source="design choice">
      <note>The hot-tempered are a little cross with no cause.</note>
    </trait>
    <trait id="anxiety" name="Anxiety at rest" low="None" high="On edge" min="0" max="1"
           formula="height * ffm.anxiety" source="design choice">
      <note>The anxious are a little uneasy with no cause.</note>
    </trait>
    <trait id="distress" name="Distress at rest" low="None" high="Dejected" min="0" max="1"
           formula="height * ffm.depression" source="design choice">
      <note>The easily discouraged are a little low with no cause.</note>
    </trait>
    <trait id="mood" name="Mood" low="Worse than usual" high="Better than usual" min="-1" max="1"
           formula="0" source="design choice">
      <note>Lets library:appraisal read the mood of library:pad, if that is included.</note>
    </trait>
  </model>

  <model id="feeling" aspect="emotion" name="Shared feelings">
    <defaults min="0" half-life="30 + 15 * ffm.extraversion" source="design choice"/>

    <!-- Pleasant feelings take the default, and last longer in extraverts: 15 to 45 seconds. -->
    <trait id="joy" name="Joy" low="None" high="Overjoyed" start="rest" rest="feeling_base.joy"
           source="design choice">
      <note>Gladness at something good.</note>
    </trait>
    <trait id="hope" name="Hope" low="None" high="Full of hope">
      <note>Looking forward to something good.</note>
    </trait>
    <trait id="satisfaction" name="Satisfaction" low="None" high="Fully satisfied">
      <note>The glow of a hope come true.</note>
    </trait>
    <trait id="relief" name="Relief" low="None" high="Hugely relieved">
      <note>The easing of a fear.</note>
    </trait>
    <trait id="happy_for" name="Happy-for" low="None" high="Delighted for them">
      <note>Sharing in the luck of a friend.</note>
    </trait>
    <trait id="gloating" name="Gloating" low="None" high="Gleeful">
      <note>Enjoying the bad luck of an enemy.</note>
    </trait>
    <trait id="pride" name="Pride" low="None" high="Proud">
      <note>Thinking well of one's own deed.</note>
    </trait>
    <trait id="admiration" name="Admiration" low="None" high="In awe">
      <note>Thinking well of someone else's deed.</note>
    </trait>
    <trait id="gratification" name="Gratification" low="None" high="Triumphant">
      <note>Having earned something good.</note>
    </trait>
    <trait id="gratitude" name="Gratitude" low="None" high="Deeply grateful">
      <note>Having been done a kindness.</note>
    </trait>
    <trait id="love" name="Love" low="None" high="Adoring">
      <note>A rush of fondness; not the lasting bond.</note>
    </trait>

    <!-- Hostile feelings last longer in the hot-tempered and the disagreeable: 10 to 70
         seconds. -->
    <trait id="anger" name="Anger" low="None" high="Furious"
           start="rest" rest="feeling_base.anger"
           half-life="40 + 20 * ffm.anger - 10 * ffm.agreeableness" source="design choice">
      <note>Having been wronged.</note>
    </trait>
    <trait id="reproach" name="Reproach" low="None" high="Indignant"
           half-life="40 + 20 * ffm.anger - 10 * ffm.agreeableness" source="design choice">
      <note>Thinking ill of someone else's deed.</note>
    </trait>
    <trait id="hate" name="Hate" low="None" high="Full of hate"
           half-life="40 + 20 * ffm.anger - 10 * ffm.agreeableness" source="design choice">
      <note>A rush of dislike; not the lasting grudge.</note>
    </trait>
    <trait id="resentment" name="Resentment" low="None" high="Bitter"
           half-life="40 + 20 * ffm.anger - 10 * ffm.agreeableness" source="design choice">
      <note>Begrudging someone their luck.</note>
    </trait>
    <trait id="frustration" name="Frustration" low="None" high="Exasperated"
           half-life="40 + 20 * ffm.anger - 10 * ffm.agreeableness" source="design choice">
      <note>Being thwarted, with nobody to blame.</note>
    </trait>
    <trait id="disgust" name="Disgust" low="None" high="Revolted"
           half-life="40 + 20 * ffm.anger - 10 * ffm.agreeableness" source="design choice">
      <note>Recoiling from something foul.</note>
    </trait>

    <!-- Fearful feelings last longer in the anxious: 10 to 50 seconds. -->
    <trait id="fear" name="Fear" low="None" high="Terrified" half-life="30 + 20 * ffm.anxiety"
           source="design choice">
      <note>Facing a danger.</note>
    </trait>
    <trait id="fears_confirmed" name="Fears-confirmed" low="None" high="Aghast"
           half-life="30 + 20 * ffm.anxiety" source="design choice">
      <note>Seeing the worst happen.</note>
    </trait>
    <trait id="anxiety" name="Anxiety" low="None" high="Full of dread"
           start="rest" rest="feeling_base.anxiety"
           half-life="30 + 20 * ffm.anxiety" source="design choice">
      <note>Unease with no clear object.</note>
    </trait>

    <!-- Sad feelings last longest, above all in the easily discouraged: 20 to 100 seconds. -->
    <trait id="distress" name="Distress" low="None" high="Miserable"
           start="rest" rest="feeling_base.distress"
           half-life="60 + 40 * ffm.depression" source="design choice">
      <note>Sorrow at something bad.</note>
    </trait>
    <trait id="disappointment" name="Disappointment" low="None" high="Crushed"
           half-life="60 + 40 * ffm.depression" source="design choice">
      <note>The loss of a hope.</note>
    </trait>
    <trait id="pity" name="Pity" low="None" high="Full of pity"
           half-life="60 + 40 * ffm.depression" source="design choice">
      <note>Sharing in the bad luck of a friend.</note>
    </trait>
    <trait id="shame" name="Shame" low="None" high="Mortified" half-life="60 + 40 * ffm.depression"
           source="design choice">
      <note>Thinking ill of one's own deed.</note>
    </trait>
    <trait id="remorse" name="Remorse" low="None" high="Guilt-ridden"
           half-life="60 + 40 * ffm.depression" source="design choice">
      <note>Having brought about something bad.</note>
    </trait>
    <trait id="hurt" name="Hurt" low="None" high="In anguish" half-life="60 + 40 * ffm.depression"
           source="design choice">
      <note>Pain, of body or of heart.</note>
    </trait>
    <trait id="loneliness" name="Loneliness" low="None" high="Forsaken"
           half-life="60 + 40 * ffm.depression" source="design choice">
      <note>Being left out or left alone.</note>
    </trait>

    <!-- Surprise is brief, though less so in the easily overwhelmed: 2 to 6 seconds. -->
    <trait id="surprise" name="Surprise" low="None" high="Astonished"
           half-life="4 + 2 * ffm.vulnerability" source="design choice">
      <note>Meeting the unexpected, good or bad.</note>
    </trait>
  </model>
</mien>
