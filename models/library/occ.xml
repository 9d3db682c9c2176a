<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note>
    The 22 emotions of Ortony, Clore and Collins 1988 (The Cognitive Structure of Emotions), from 0
    to 1. They are told apart by their causes, so these are the ones to raise when something happens
    in the game: each note says when.

    The emotions and their causes are the book's, as quoted by others. The links are design choices.
    Each emotion has a feeling to itself, so raising one never raises another, not even the parts of
    a compound such as anger.
  </note>

  <include href="library:feeling"/>

  <model id="occ" aspect="emotion" name="OCC">
    <!-- Events that befall oneself -->
    <trait id="joy" name="Joy" low="None" high="Overjoyed" combine="strongest">
      <note>Something desirable has happened.</note>
      <link to="feeling.joy" source="design choice"/>
    </trait>
    <trait id="distress" name="Distress" low="None" high="Miserable" combine="strongest">
      <note>Something undesirable has happened.</note>
      <link to="feeling.distress" source="design choice"/>
      <link to="feeling.hurt" weight="0.9" source="design choice"/>
      <link to="feeling.loneliness" weight="0.7" source="design choice"/>
    </trait>

    <!-- Prospects, and how they turn out -->
    <trait id="hope" name="Hope" low="None" high="Full of hope" combine="strongest">
      <note>Something desirable may happen.</note>
      <link to="feeling.hope" source="design choice"/>
    </trait>
    <trait id="fear" name="Fear" low="None" high="Terrified" combine="strongest">
      <note>Something undesirable may happen.</note>
      <link to="feeling.fear" source="design choice"/>
      <link to="feeling.anxiety" weight="0.7" source="design choice"/>
    </trait>
    <trait id="satisfaction" name="Satisfaction" low="None" high="Fully satisfied"
           combine="strongest">
      <note>What was hoped for has happened.</note>
      <link to="feeling.satisfaction" source="design choice"/>
    </trait>
    <trait id="disappointment" name="Disappointment" low="None" high="Crushed" combine="strongest">
      <note>What was hoped for has not happened.</note>
      <link to="feeling.disappointment" source="design choice"/>
      <link to="feeling.frustration" weight="0.6" source="design choice"/>
    </trait>
    <trait id="relief" name="Relief" low="None" high="Hugely relieved" combine="strongest">
      <note>What was feared has not happened.</note>
      <link to="feeling.relief" source="design choice"/>
    </trait>
    <trait id="fears_confirmed" name="Fears-confirmed" low="None" high="Aghast" combine="strongest">
      <note>What was feared has happened.</note>
      <link to="feeling.fears_confirmed" source="design choice"/>
    </trait>

    <!-- Events that befall others -->
    <trait id="happy_for" name="Happy-for" low="None" high="Delighted for them" combine="strongest">
      <note>Something good has happened to someone they like.</note>
      <link to="feeling.happy_for" source="design choice"/>
    </trait>
    <trait id="pity" name="Pity" low="None" high="Full of pity" combine="strongest">
      <note>Something bad has happened to someone they like.</note>
      <link to="feeling.pity" source="design choice"/>
    </trait>
    <trait id="gloating" name="Gloating" low="None" high="Gleeful" combine="strongest">
      <note>Something bad has happened to someone they dislike.</note>
      <link to="feeling.gloating" source="design choice"/>
    </trait>
    <trait id="resentment" name="Resentment" low="None" high="Bitter" combine="strongest">
      <note>Something good has happened to someone they dislike.</note>
      <link to="feeling.resentment" source="design choice"/>
    </trait>

    <!-- Deeds -->
    <trait id="pride" name="Pride" low="None" high="Proud" combine="strongest">
      <note>They have done something praiseworthy.</note>
      <link to="feeling.pride" source="design choice"/>
    </trait>
    <trait id="shame" name="Shame" low="None" high="Mortified" combine="strongest">
      <note>They have done something blameworthy.</note>
      <link to="feeling.shame" source="design choice"/>
    </trait>
    <trait id="admiration" name="Admiration" low="None" high="In awe" combine="strongest">
      <note>Someone else has done something praiseworthy.</note>
      <link to="feeling.admiration" source="design choice"/>
    </trait>
    <trait id="reproach" name="Reproach" low="None" high="Indignant" combine="strongest">
      <note>Someone else has done something blameworthy.</note>
      <link to="feeling.reproach" source="design choice"/>
    </trait>

    <!-- Deeds together with their results -->
    <trait id="gratification" name="Gratification" low="None" high="Triumphant" combine="strongest">
      <note>Their own good deed has turned out well for them: pride with joy.</note>
      <link to="feeling.gratification" source="design choice"/>
    </trait>
    <trait id="remorse" name="Remorse" low="None" high="Guilt-ridden" combine="strongest">
      <note>Their own bad deed has turned out badly for them: shame with distress.</note>
      <link to="feeling.remorse" source="design choice"/>
    </trait>
    <trait id="gratitude" name="Gratitude" low="None" high="Deeply grateful" combine="strongest">
      <note>Someone's good deed has helped them: admiration with joy.</note>
      <link to="feeling.gratitude" source="design choice"/>
    </trait>
    <trait id="anger" name="Anger" low="None" high="Furious" combine="strongest">
      <note>Someone's bad deed has harmed them: reproach with distress.</note>
      <link to="feeling.anger" source="design choice"/>
      <link to="feeling.frustration" weight="0.5" source="design choice"/>
    </trait>

    <!-- People and things in themselves -->
    <trait id="love" name="Love" low="None" high="Adoring" combine="strongest">
      <note>Someone or something appeals to them.</note>
      <link to="feeling.love" source="design choice"/>
    </trait>
    <trait id="hate" name="Hate" low="None" high="Full of hate" combine="strongest">
      <note>Someone or something repels them.</note>
      <link to="feeling.hate" source="design choice"/>
      <link to="feeling.disgust" weight="0.7" source="design choice"/>
    </trait>

    <choice id="dominant" name="Dominant emotion">
      <note>The strongest emotion, or neutral while all are under 0.1.</note>
      <option id="neutral" weight="0.1" source="design choice"/>
      <option id="joy"><consider input="joy"/></option>
      <option id="distress"><consider input="distress"/></option>
      <option id="hope"><consider input="hope"/></option>
      <option id="fear"><consider input="fear"/></option>
      <option id="satisfaction"><consider input="satisfaction"/></option>
      <option id="disappointment"><consider input="disappointment"/></option>
      <option id="relief"><consider input="relief"/></option>
      <option id="fears_confirmed"><consider input="fears_confirmed"/></option>
      <option id="happy_for"><consider input="happy_for"/></option>
      <option id="pity"><consider input="pity"/></option>
      <option id="gloating"><consider input="gloating"/></option>
      <option id="resentment"><consider input="resentment"/></option>
      <option id="pride"><consider input="pride"/></option>
      <option id="shame"><consider input="shame"/></option>
      <option id="admiration"><consider input="admiration"/></option>
      <option id="reproach"><consider input="reproach"/></option>
      <option id="gratification"><consider input="gratification"/></option>
      <option id="remorse"><consider input="remorse"/></option>
      <option id="gratitude"><consider input="gratitude"/></option>
      <option id="anger"><consider input="anger"/></option>
      <option id="love"><consider input="love"/></option>
      <option id="hate"><consider input="hate"/></option>
    </choice>
  </model>
</mien>
