<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note>
    Parrott's tree of emotions, from 0 to 1: six primary emotions, each the strongest of its
    secondary ones. Setting a primary emotion raises the first of them. The notes name some of the
    third level.

    The tree is from Parrott 2001 (Emotions in Social Psychology), as quoted by others. It has no
    weights, so branches count equally. Which feeling lies under each branch is a design choice.
    Lust, longing and torment have no counterpart in the other models, and are stored here.
  </note>

  <include href="library:feeling"/>

  <model id="parrott" aspect="emotion" name="Parrott">
    <trait id="love" name="Love" low="None" high="Adoring" combine="strongest">
      <note>Being drawn to someone.</note>
      <link to="affection" source="Parrott 2001"/>
      <link to="lust" source="Parrott 2001"/>
      <link to="longing" source="Parrott 2001"/>
    </trait>
    <trait id="affection" name="Affection" low="None" high="Adoring" combine="strongest">
      <note>Fondness, tenderness and caring.</note>
      <link to="feeling.love" source="design choice"/>
      <link to="feeling.gratitude" weight="0.6" source="design choice"/>
    </trait>
    <trait id="lust" name="Lust" low="None" high="Burning" min="0"
           half-life="30 + 15 * ffm.extraversion" source="design choice">
      <note>Desire, passion and infatuation.</note>
    </trait>
    <trait id="longing" name="Longing" low="None" high="Pining" min="0"
           half-life="60 + 40 * ffm.depression" source="design choice">
      <note>Wanting someone who is not there.</note>
    </trait>

    <trait id="joy" name="Joy" low="None" high="Overjoyed" combine="strongest">
      <note>Pleasure at how things are going.</note>
      <link to="cheerfulness" source="Parrott 2001"/>
      <link to="zest" source="Parrott 2001"/>
      <link to="contentment" source="Parrott 2001"/>
      <link to="pride" source="Parrott 2001"/>
      <link to="optimism" source="Parrott 2001"/>
      <link to="enthrallment" source="Parrott 2001"/>
      <link to="relief" source="Parrott 2001"/>
    </trait>
    <trait id="cheerfulness" name="Cheerfulness" low="None" high="Jubilant" combine="strongest">
      <note>Gladness, amusement and delight.</note>
      <link to="feeling.joy" source="design choice"/>
      <link to="feeling.happy_for" weight="0.8" source="design choice"/>
      <link to="feeling.gloating" weight="0.7" source="design choice"/>
      <link to="feeling.gratitude" weight="0.7" source="design choice"/>
    </trait>
    <trait id="zest" name="Zest" low="None" high="Exhilarated" combine="strongest">
      <note>Enthusiasm, excitement and thrill.</note>
      <link to="feeling.gratification" source="design choice"/>
    </trait>
    <trait id="contentment" name="Contentment" low="None" high="Wholly content" combine="strongest">
      <note>Quiet pleasure.</note>
      <link to="feeling.satisfaction" source="design choice"/>
    </trait>
    <trait id="pride" name="Pride" low="None" high="Triumphant" combine="strongest">
      <note>Pleasure in one's own success.</note>
      <link to="feeling.pride" source="design choice"/>
    </trait>
    <trait id="optimism" name="Optimism" low="None" high="Eager" combine="strongest">
      <note>Hope and eagerness.</note>
      <link to="feeling.hope" source="design choice"/>
    </trait>
    <trait id="enthrallment" name="Enthrallment" low="None" high="Rapt" combine="strongest">
      <note>Being spellbound.</note>
      <link to="feeling.admiration" source="design choice"/>
    </trait>
    <trait id="relief" name="Relief" low="None" high="Hugely relieved" combine="strongest">
      <note>The lifting of a worry.</note>
      <link to="feeling.relief" source="design choice"/>
    </trait>

    <trait id="surprise" name="Surprise" low="None" high="Astonished" combine="strongest">
      <note>Amazement. Its one secondary emotion has the same name, so this is both.</note>
      <link to="feeling.surprise" source="design choice"/>
    </trait>

    <trait id="anger" name="Anger" low="None" high="Furious" combine="strongest">
      <note>Opposition to someone or something.</note>
      <link to="rage" source="Parrott 2001"/>
      <link to="irritation" source="Parrott 2001"/>
      <link to="exasperation" source="Parrott 2001"/>
      <link to="disgust" source="Parrott 2001"/>
      <link to="envy" source="Parrott 2001"/>
      <link to="torment" source="Parrott 2001"/>
    </trait>
    <trait id="rage" name="Rage" low="None" high="Furious" combine="strongest">
      <note>Fury, hostility and hate.</note>
      <link to="feeling.anger" source="design choice"/>
      <link to="feeling.hate" source="design choice"/>
    </trait>
    <trait id="irritation" name="Irritation" low="None" high="Thoroughly annoyed"
           combine="strongest">
      <note>Annoyance and grumpiness.</note>
      <link to="feeling.reproach" source="design choice"/>
    </trait>
    <trait id="exasperation" name="Exasperation" low="None" high="At the end of their tether"
           combine="strongest">
      <note>Frustration.</note>
      <link to="feeling.frustration" source="design choice"/>
    </trait>
    <trait id="disgust" name="Disgust" low="None" high="Revolted" combine="strongest">
      <note>Revulsion and contempt. In this tree it is a kind of anger.</note>
      <link to="feeling.disgust" source="design choice"/>
    </trait>
    <trait id="envy" name="Envy" low="None" high="Consumed by envy" combine="strongest">
      <note>Envy and jealousy.</note>
      <link to="feeling.resentment" source="design choice"/>
    </trait>
    <trait id="torment" name="Torment" low="None" high="Tormented" min="0"
           half-life="40 + 20 * ffm.anger - 10 * ffm.agreeableness" source="design choice">
      <note>Being goaded past bearing.</note>
    </trait>

    <trait id="sadness" name="Sadness" low="None" high="Grief-stricken" combine="strongest">
      <note>Pain at a loss or a failure.</note>
      <link to="gloom" source="Parrott 2001"/>
      <link to="suffering" source="Parrott 2001"/>
      <link to="disappointment" source="Parrott 2001"/>
      <link to="shame" source="Parrott 2001"/>
      <link to="neglect" source="Parrott 2001"/>
      <link to="sympathy" source="Parrott 2001"/>
    </trait>
    <trait id="gloom" name="Gloom" low="None" high="Despairing" combine="strongest">
      <note>Sorrow, grief and misery. Parrott calls this branch sadness too.</note>
      <link to="feeling.distress" source="design choice"/>
    </trait>
    <trait id="suffering" name="Suffering" low="None" high="In agony" combine="strongest">
      <note>Hurt and anguish.</note>
      <link to="feeling.hurt" source="design choice"/>
    </trait>
    <trait id="disappointment" name="Disappointment" low="None" high="Crushed" combine="strongest">
      <note>Dismay and displeasure.</note>
      <link to="feeling.disappointment" source="design choice"/>
    </trait>
    <trait id="shame" name="Shame" low="None" high="Guilt-ridden" combine="strongest">
      <note>Guilt, regret and remorse.</note>
      <link to="feeling.shame" source="design choice"/>
      <link to="feeling.remorse" source="design choice"/>
    </trait>
    <trait id="neglect" name="Neglect" low="None" high="Forsaken" combine="strongest">
      <note>Loneliness, rejection and humiliation.</note>
      <link to="feeling.loneliness" source="design choice"/>
    </trait>
    <trait id="sympathy" name="Sympathy" low="None" high="Full of pity" combine="strongest">
      <note>Pity for another.</note>
      <link to="feeling.pity" source="design choice"/>
    </trait>

    <trait id="fear" name="Fear" low="None" high="Terrified" combine="strongest">
      <note>The sense of being in danger.</note>
      <link to="horror" source="Parrott 2001"/>
      <link to="nervousness" source="Parrott 2001"/>
    </trait>
    <trait id="horror" name="Horror" low="None" high="Panic-stricken" combine="strongest">
      <note>Alarm, fright and terror.</note>
      <link to="feeling.fear" source="design choice"/>
      <link to="feeling.fears_confirmed" source="design choice"/>
    </trait>
    <trait id="nervousness" name="Nervousness" low="None" high="Full of dread" combine="strongest">
      <note>Worry, tension and dread.</note>
      <link to="feeling.anxiety" source="design choice"/>
    </trait>

    <choice id="dominant" name="Dominant emotion">
      <note>The strongest primary emotion, or neutral while all are under 0.1.</note>
      <option id="neutral" weight="0.1" source="design choice"/>
      <option id="love"><consider input="love"/></option>
      <option id="joy"><consider input="joy"/></option>
      <option id="surprise"><consider input="surprise"/></option>
      <option id="anger"><consider input="anger"/></option>
      <option id="sadness"><consider input="sadness"/></option>
      <option id="fear"><consider input="fear"/></option>
    </choice>
  </model>
</mien>
