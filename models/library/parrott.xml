<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note>
    Parrott's tree of emotions, from 0 to 1: six primary emotions, each the strongest of its
    secondary ones, and those of their tertiary ones. Setting an emotion raises the first under it.
    Where the tree repeats a name on a lower level, the one trait stands for both.

    The tree is from Parrott 2001 (Emotions in Social Psychology), as quoted by others. It has no
    weights, so branches count equally. Which feeling lies under each branch is a design choice.
    Lust, longing and torment have no counterpart in the other models, and are stored here.
    The third level stores nothing, so words over the same feeling read alike. Unlink one from its
    feeling to give it a value of its own.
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
      <link to="adoration" source="Parrott 2001"/>
      <link to="fondness" source="Parrott 2001"/>
      <link to="attraction" source="Parrott 2001"/>
      <link to="caring" source="Parrott 2001"/>
      <link to="tenderness" source="Parrott 2001"/>
      <link to="compassion" source="Parrott 2001"/>
      <link to="sentimentality" source="Parrott 2001"/>
      <link to="liking" weight="0.6" source="Parrott 2001; the weight is a design choice"/>
    </trait>
    <trait id="adoration" name="Adoration" low="None" high="Intense" combine="strongest">
      <note>A kind of affection.</note>
      <link to="feeling.love" source="design choice"/>
    </trait>
    <trait id="fondness" name="Fondness" low="None" high="Intense" combine="strongest">
      <note>A kind of affection.</note>
      <link to="feeling.love" source="design choice"/>
    </trait>
    <trait id="attraction" name="Attraction" low="None" high="Intense" combine="strongest">
      <note>A kind of affection.</note>
      <link to="feeling.love" source="design choice"/>
    </trait>
    <trait id="caring" name="Caring" low="None" high="Intense" combine="strongest">
      <note>A kind of affection.</note>
      <link to="feeling.love" source="design choice"/>
    </trait>
    <trait id="tenderness" name="Tenderness" low="None" high="Intense" combine="strongest">
      <note>A kind of affection.</note>
      <link to="feeling.love" source="design choice"/>
    </trait>
    <trait id="compassion" name="Compassion" low="None" high="Intense" combine="strongest">
      <note>A kind of affection.</note>
      <link to="feeling.love" source="design choice"/>
    </trait>
    <trait id="sentimentality" name="Sentimentality" low="None" high="Intense" combine="strongest">
      <note>A kind of affection.</note>
      <link to="feeling.love" source="design choice"/>
    </trait>
    <trait id="liking" name="Liking" low="None" high="Intense" combine="strongest">
      <note>A kind of affection.</note>
      <link to="feeling.gratitude" source="design choice"/>
    </trait>

    <trait id="lust" name="Lust" low="None" high="Burning" min="0"
           half-life="30 + 15 * ffm.extraversion" source="design choice">
      <note>Desire, passion and infatuation.</note>
    </trait>
    <trait id="arousal" name="Arousal" low="None" high="Intense" combine="strongest">
      <note>A kind of lust.</note>
      <link to="lust" source="design choice"/>
    </trait>
    <trait id="desire" name="Desire" low="None" high="Intense" combine="strongest">
      <note>A kind of lust.</note>
      <link to="lust" source="design choice"/>
    </trait>
    <trait id="passion" name="Passion" low="None" high="Intense" combine="strongest">
      <note>A kind of lust.</note>
      <link to="lust" source="design choice"/>
    </trait>
    <trait id="infatuation" name="Infatuation" low="None" high="Intense" combine="strongest">
      <note>A kind of lust.</note>
      <link to="lust" source="design choice"/>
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
      <link to="amusement" source="Parrott 2001"/>
      <link to="bliss" source="Parrott 2001"/>
      <link to="gaiety" source="Parrott 2001"/>
      <link to="jolliness" source="Parrott 2001"/>
      <link to="joviality" source="Parrott 2001"/>
      <link to="delight" source="Parrott 2001"/>
      <link to="enjoyment" source="Parrott 2001"/>
      <link to="happiness" source="Parrott 2001"/>
      <link to="jubilation" source="Parrott 2001"/>
      <link to="elation" source="Parrott 2001"/>
      <link to="satisfaction" source="Parrott 2001"/>
      <link to="ecstasy" source="Parrott 2001"/>
      <link to="euphoria" source="Parrott 2001"/>
      <link to="gladness" weight="0.8" source="Parrott 2001; the weight is a design choice"/>
      <link to="glee" weight="0.7" source="Parrott 2001; the weight is a design choice"/>
    </trait>
    <trait id="amusement" name="Amusement" low="None" high="Intense" combine="strongest">
      <note>A kind of cheerfulness.</note>
      <link to="feeling.joy" source="design choice"/>
    </trait>
    <trait id="bliss" name="Bliss" low="None" high="Intense" combine="strongest">
      <note>A kind of cheerfulness.</note>
      <link to="feeling.joy" source="design choice"/>
    </trait>
    <trait id="gaiety" name="Gaiety" low="None" high="Intense" combine="strongest">
      <note>A kind of cheerfulness.</note>
      <link to="feeling.joy" source="design choice"/>
    </trait>
    <trait id="jolliness" name="Jolliness" low="None" high="Intense" combine="strongest">
      <note>A kind of cheerfulness.</note>
      <link to="feeling.joy" source="design choice"/>
    </trait>
    <trait id="joviality" name="Joviality" low="None" high="Intense" combine="strongest">
      <note>A kind of cheerfulness.</note>
      <link to="feeling.joy" source="design choice"/>
    </trait>
    <trait id="delight" name="Delight" low="None" high="Intense" combine="strongest">
      <note>A kind of cheerfulness.</note>
      <link to="feeling.joy" source="design choice"/>
    </trait>
    <trait id="enjoyment" name="Enjoyment" low="None" high="Intense" combine="strongest">
      <note>A kind of cheerfulness.</note>
      <link to="feeling.joy" source="design choice"/>
    </trait>
    <trait id="happiness" name="Happiness" low="None" high="Intense" combine="strongest">
      <note>A kind of cheerfulness.</note>
      <link to="feeling.joy" source="design choice"/>
    </trait>
    <trait id="jubilation" name="Jubilation" low="None" high="Intense" combine="strongest">
      <note>A kind of cheerfulness.</note>
      <link to="feeling.joy" source="design choice"/>
    </trait>
    <trait id="elation" name="Elation" low="None" high="Intense" combine="strongest">
      <note>A kind of cheerfulness.</note>
      <link to="feeling.joy" source="design choice"/>
    </trait>
    <trait id="satisfaction" name="Satisfaction" low="None" high="Intense" combine="strongest">
      <note>A kind of cheerfulness.</note>
      <link to="feeling.joy" source="design choice"/>
    </trait>
    <trait id="ecstasy" name="Ecstasy" low="None" high="Intense" combine="strongest">
      <note>A kind of cheerfulness.</note>
      <link to="feeling.joy" source="design choice"/>
    </trait>
    <trait id="euphoria" name="Euphoria" low="None" high="Intense" combine="strongest">
      <note>A kind of cheerfulness.</note>
      <link to="feeling.joy" source="design choice"/>
    </trait>
    <trait id="gladness" name="Gladness" low="None" high="Intense" combine="strongest">
      <note>A kind of cheerfulness.</note>
      <link to="feeling.happy_for" source="design choice"/>
    </trait>
    <trait id="glee" name="Glee" low="None" high="Intense" combine="strongest">
      <note>A kind of cheerfulness.</note>
      <link to="feeling.gloating" source="design choice"/>
    </trait>

    <trait id="zest" name="Zest" low="None" high="Exhilarated" combine="strongest">
      <note>Enthusiasm, excitement and thrill.</note>
      <link to="feeling.gratification" source="design choice"/>
      <link to="enthusiasm" source="Parrott 2001"/>
      <link to="zeal" source="Parrott 2001"/>
      <link to="excitement" source="Parrott 2001"/>
      <link to="thrill" source="Parrott 2001"/>
      <link to="exhilaration" source="Parrott 2001"/>
    </trait>
    <trait id="enthusiasm" name="Enthusiasm" low="None" high="Intense" combine="strongest">
      <note>A kind of zest.</note>
      <link to="feeling.gratification" source="design choice"/>
    </trait>
    <trait id="zeal" name="Zeal" low="None" high="Intense" combine="strongest">
      <note>A kind of zest.</note>
      <link to="feeling.gratification" source="design choice"/>
    </trait>
    <trait id="excitement" name="Excitement" low="None" high="Intense" combine="strongest">
      <note>A kind of zest.</note>
      <link to="feeling.gratification" source="design choice"/>
    </trait>
    <trait id="thrill" name="Thrill" low="None" high="Intense" combine="strongest">
      <note>A kind of zest.</note>
      <link to="feeling.gratification" source="design choice"/>
    </trait>
    <trait id="exhilaration" name="Exhilaration" low="None" high="Intense" combine="strongest">
      <note>A kind of zest.</note>
      <link to="feeling.gratification" source="design choice"/>
    </trait>

    <trait id="contentment" name="Contentment" low="None" high="Wholly content" combine="strongest">
      <note>Quiet pleasure.</note>
      <link to="feeling.satisfaction" source="design choice"/>
      <link to="pleasure" source="Parrott 2001"/>
    </trait>
    <trait id="pleasure" name="Pleasure" low="None" high="Intense" combine="strongest">
      <note>A kind of contentment.</note>
      <link to="feeling.satisfaction" source="design choice"/>
    </trait>

    <trait id="pride" name="Pride" low="None" high="Triumphant" combine="strongest">
      <note>Pleasure in one's own success.</note>
      <link to="feeling.pride" source="design choice"/>
      <link to="triumph" source="Parrott 2001"/>
    </trait>
    <trait id="triumph" name="Triumph" low="None" high="Intense" combine="strongest">
      <note>A kind of pride.</note>
      <link to="feeling.pride" source="design choice"/>
    </trait>

    <trait id="optimism" name="Optimism" low="None" high="Eager" combine="strongest">
      <note>Hope and eagerness.</note>
      <link to="feeling.hope" source="design choice"/>
      <link to="eagerness" source="Parrott 2001"/>
      <link to="hope" source="Parrott 2001"/>
    </trait>
    <trait id="eagerness" name="Eagerness" low="None" high="Intense" combine="strongest">
      <note>A kind of optimism.</note>
      <link to="feeling.hope" source="design choice"/>
    </trait>
    <trait id="hope" name="Hope" low="None" high="Intense" combine="strongest">
      <note>A kind of optimism.</note>
      <link to="feeling.hope" source="design choice"/>
    </trait>

    <trait id="enthrallment" name="Enthrallment" low="None" high="Rapt" combine="strongest">
      <note>Being spellbound.</note>
      <link to="feeling.admiration" source="design choice"/>
      <link to="rapture" source="Parrott 2001"/>
    </trait>
    <trait id="rapture" name="Rapture" low="None" high="Intense" combine="strongest">
      <note>A kind of enthrallment.</note>
      <link to="feeling.admiration" source="design choice"/>
    </trait>

    <trait id="relief" name="Relief" low="None" high="Hugely relieved" combine="strongest">
      <note>The lifting of a worry.</note>
      <link to="feeling.relief" source="design choice"/>
    </trait>

    <trait id="surprise" name="Surprise" low="None" high="Astonished" combine="strongest">
      <note>Amazement. Its one secondary emotion has the same name, so this is both.</note>
      <link to="feeling.surprise" source="design choice"/>
      <link to="amazement" source="Parrott 2001"/>
      <link to="astonishment" source="Parrott 2001"/>
    </trait>
    <trait id="amazement" name="Amazement" low="None" high="Intense" combine="strongest">
      <note>A kind of surprise.</note>
      <link to="feeling.surprise" source="design choice"/>
    </trait>
    <trait id="astonishment" name="Astonishment" low="None" high="Intense" combine="strongest">
      <note>A kind of surprise.</note>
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
      <link to="outrage" source="Parrott 2001"/>
      <link to="fury" source="Parrott 2001"/>
      <link to="wrath" source="Parrott 2001"/>
      <link to="ferocity" source="Parrott 2001"/>
      <link to="hostility" source="Parrott 2001"/>
      <link to="bitterness" source="Parrott 2001"/>
      <link to="hate" source="Parrott 2001"/>
      <link to="loathing" source="Parrott 2001"/>
      <link to="scorn" source="Parrott 2001"/>
      <link to="spite" source="Parrott 2001"/>
      <link to="vengefulness" source="Parrott 2001"/>
      <link to="dislike" source="Parrott 2001"/>
      <link to="resentment" source="Parrott 2001"/>
    </trait>
    <trait id="outrage" name="Outrage" low="None" high="Intense" combine="strongest">
      <note>A kind of rage.</note>
      <link to="feeling.anger" source="design choice"/>
    </trait>
    <trait id="fury" name="Fury" low="None" high="Intense" combine="strongest">
      <note>A kind of rage.</note>
      <link to="feeling.anger" source="design choice"/>
    </trait>
    <trait id="wrath" name="Wrath" low="None" high="Intense" combine="strongest">
      <note>A kind of rage.</note>
      <link to="feeling.anger" source="design choice"/>
    </trait>
    <trait id="ferocity" name="Ferocity" low="None" high="Intense" combine="strongest">
      <note>A kind of rage.</note>
      <link to="feeling.anger" source="design choice"/>
    </trait>
    <trait id="hostility" name="Hostility" low="None" high="Intense" combine="strongest">
      <note>A kind of rage.</note>
      <link to="feeling.hate" source="design choice"/>
    </trait>
    <trait id="bitterness" name="Bitterness" low="None" high="Intense" combine="strongest">
      <note>A kind of rage.</note>
      <link to="feeling.hate" source="design choice"/>
    </trait>
    <trait id="hate" name="Hate" low="None" high="Intense" combine="strongest">
      <note>A kind of rage.</note>
      <link to="feeling.hate" source="design choice"/>
    </trait>
    <trait id="loathing" name="Loathing" low="None" high="Intense" combine="strongest">
      <note>A kind of rage.</note>
      <link to="feeling.hate" source="design choice"/>
    </trait>
    <trait id="scorn" name="Scorn" low="None" high="Intense" combine="strongest">
      <note>A kind of rage.</note>
      <link to="feeling.hate" source="design choice"/>
    </trait>
    <trait id="spite" name="Spite" low="None" high="Intense" combine="strongest">
      <note>A kind of rage.</note>
      <link to="feeling.hate" source="design choice"/>
    </trait>
    <trait id="vengefulness" name="Vengefulness" low="None" high="Intense" combine="strongest">
      <note>A kind of rage.</note>
      <link to="feeling.hate" source="design choice"/>
    </trait>
    <trait id="dislike" name="Dislike" low="None" high="Intense" combine="strongest">
      <note>A kind of rage.</note>
      <link to="feeling.hate" source="design choice"/>
    </trait>
    <trait id="resentment" name="Resentment" low="None" high="Intense" combine="strongest">
      <note>A kind of rage.</note>
      <link to="feeling.hate" source="design choice"/>
    </trait>

    <trait id="irritation" name="Irritation" low="None" high="Thoroughly annoyed"
           combine="strongest">
      <note>Annoyance and grumpiness.</note>
      <link to="feeling.reproach" source="design choice"/>
      <link to="aggravation" source="Parrott 2001"/>
      <link to="agitation" source="Parrott 2001"/>
      <link to="annoyance" source="Parrott 2001"/>
      <link to="grouchiness" source="Parrott 2001"/>
      <link to="grumpiness" source="Parrott 2001"/>
    </trait>
    <trait id="aggravation" name="Aggravation" low="None" high="Intense" combine="strongest">
      <note>A kind of irritation.</note>
      <link to="feeling.reproach" source="design choice"/>
    </trait>
    <trait id="agitation" name="Agitation" low="None" high="Intense" combine="strongest">
      <note>A kind of irritation.</note>
      <link to="feeling.reproach" source="design choice"/>
    </trait>
    <trait id="annoyance" name="Annoyance" low="None" high="Intense" combine="strongest">
      <note>A kind of irritation.</note>
      <link to="feeling.reproach" source="design choice"/>
    </trait>
    <trait id="grouchiness" name="Grouchiness" low="None" high="Intense" combine="strongest">
      <note>A kind of irritation.</note>
      <link to="feeling.reproach" source="design choice"/>
    </trait>
    <trait id="grumpiness" name="Grumpiness" low="None" high="Intense" combine="strongest">
      <note>A kind of irritation.</note>
      <link to="feeling.reproach" source="design choice"/>
    </trait>

    <trait id="exasperation" name="Exasperation" low="None" high="At the end of their tether"
           combine="strongest">
      <note>Frustration.</note>
      <link to="feeling.frustration" source="design choice"/>
      <link to="frustration" source="Parrott 2001"/>
    </trait>
    <trait id="frustration" name="Frustration" low="None" high="Intense" combine="strongest">
      <note>A kind of exasperation.</note>
      <link to="feeling.frustration" source="design choice"/>
    </trait>

    <trait id="disgust" name="Disgust" low="None" high="Revolted" combine="strongest">
      <note>Revulsion and contempt. In this tree it is a kind of anger.</note>
      <link to="feeling.disgust" source="design choice"/>
      <link to="revulsion" source="Parrott 2001"/>
      <link to="contempt" source="Parrott 2001"/>
    </trait>
    <trait id="revulsion" name="Revulsion" low="None" high="Intense" combine="strongest">
      <note>A kind of disgust.</note>
      <link to="feeling.disgust" source="design choice"/>
    </trait>
    <trait id="contempt" name="Contempt" low="None" high="Intense" combine="strongest">
      <note>A kind of disgust.</note>
      <link to="feeling.disgust" source="design choice"/>
    </trait>

    <trait id="envy" name="Envy" low="None" high="Consumed by envy" combine="strongest">
      <note>Envy and jealousy.</note>
      <link to="feeling.resentment" source="design choice"/>
      <link to="jealousy" source="Parrott 2001"/>
    </trait>
    <trait id="jealousy" name="Jealousy" low="None" high="Intense" combine="strongest">
      <note>A kind of envy.</note>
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
      <link to="depression" source="Parrott 2001"/>
      <link to="despair" source="Parrott 2001"/>
      <link to="hopelessness" source="Parrott 2001"/>
      <link to="glumness" source="Parrott 2001"/>
      <link to="unhappiness" source="Parrott 2001"/>
      <link to="grief" source="Parrott 2001"/>
      <link to="sorrow" source="Parrott 2001"/>
      <link to="woe" source="Parrott 2001"/>
      <link to="misery" source="Parrott 2001"/>
      <link to="melancholy" source="Parrott 2001"/>
    </trait>
    <trait id="depression" name="Depression" low="None" high="Intense" combine="strongest">
      <note>A kind of gloom.</note>
      <link to="feeling.distress" source="design choice"/>
    </trait>
    <trait id="despair" name="Despair" low="None" high="Intense" combine="strongest">
      <note>A kind of gloom.</note>
      <link to="feeling.distress" source="design choice"/>
    </trait>
    <trait id="hopelessness" name="Hopelessness" low="None" high="Intense" combine="strongest">
      <note>A kind of gloom.</note>
      <link to="feeling.distress" source="design choice"/>
    </trait>
    <trait id="glumness" name="Glumness" low="None" high="Intense" combine="strongest">
      <note>A kind of gloom.</note>
      <link to="feeling.distress" source="design choice"/>
    </trait>
    <trait id="unhappiness" name="Unhappiness" low="None" high="Intense" combine="strongest">
      <note>A kind of gloom.</note>
      <link to="feeling.distress" source="design choice"/>
    </trait>
    <trait id="grief" name="Grief" low="None" high="Intense" combine="strongest">
      <note>A kind of gloom.</note>
      <link to="feeling.distress" source="design choice"/>
    </trait>
    <trait id="sorrow" name="Sorrow" low="None" high="Intense" combine="strongest">
      <note>A kind of gloom.</note>
      <link to="feeling.distress" source="design choice"/>
    </trait>
    <trait id="woe" name="Woe" low="None" high="Intense" combine="strongest">
      <note>A kind of gloom.</note>
      <link to="feeling.distress" source="design choice"/>
    </trait>
    <trait id="misery" name="Misery" low="None" high="Intense" combine="strongest">
      <note>A kind of gloom.</note>
      <link to="feeling.distress" source="design choice"/>
    </trait>
    <trait id="melancholy" name="Melancholy" low="None" high="Intense" combine="strongest">
      <note>A kind of gloom.</note>
      <link to="feeling.distress" source="design choice"/>
    </trait>

    <trait id="suffering" name="Suffering" low="None" high="In agony" combine="strongest">
      <note>Hurt and anguish.</note>
      <link to="feeling.hurt" source="design choice"/>
      <link to="agony" source="Parrott 2001"/>
      <link to="hurt" source="Parrott 2001"/>
      <link to="anguish" source="Parrott 2001"/>
    </trait>
    <trait id="agony" name="Agony" low="None" high="Intense" combine="strongest">
      <note>A kind of suffering.</note>
      <link to="feeling.hurt" source="design choice"/>
    </trait>
    <trait id="hurt" name="Hurt" low="None" high="Intense" combine="strongest">
      <note>A kind of suffering.</note>
      <link to="feeling.hurt" source="design choice"/>
    </trait>
    <trait id="anguish" name="Anguish" low="None" high="Intense" combine="strongest">
      <note>A kind of suffering.</note>
      <link to="feeling.hurt" source="design choice"/>
    </trait>

    <trait id="disappointment" name="Disappointment" low="None" high="Crushed" combine="strongest">
      <note>Dismay and displeasure.</note>
      <link to="feeling.disappointment" source="design choice"/>
      <link to="dismay" source="Parrott 2001"/>
      <link to="displeasure" source="Parrott 2001"/>
    </trait>
    <trait id="dismay" name="Dismay" low="None" high="Intense" combine="strongest">
      <note>A kind of disappointment.</note>
      <link to="feeling.disappointment" source="design choice"/>
    </trait>
    <trait id="displeasure" name="Displeasure" low="None" high="Intense" combine="strongest">
      <note>A kind of disappointment.</note>
      <link to="feeling.disappointment" source="design choice"/>
    </trait>

    <trait id="shame" name="Shame" low="None" high="Guilt-ridden" combine="strongest">
      <note>Guilt, regret and remorse.</note>
      <link to="feeling.shame" source="design choice"/>
      <link to="feeling.remorse" source="design choice"/>
      <link to="guilt" source="Parrott 2001"/>
      <link to="regret" source="Parrott 2001"/>
      <link to="remorse" source="Parrott 2001"/>
    </trait>
    <trait id="guilt" name="Guilt" low="None" high="Intense" combine="strongest">
      <note>A kind of shame.</note>
      <link to="feeling.remorse" source="design choice"/>
    </trait>
    <trait id="regret" name="Regret" low="None" high="Intense" combine="strongest">
      <note>A kind of shame.</note>
      <link to="feeling.remorse" source="design choice"/>
    </trait>
    <trait id="remorse" name="Remorse" low="None" high="Intense" combine="strongest">
      <note>A kind of shame.</note>
      <link to="feeling.remorse" source="design choice"/>
    </trait>

    <trait id="neglect" name="Neglect" low="None" high="Forsaken" combine="strongest">
      <note>Loneliness, rejection and humiliation.</note>
      <link to="feeling.loneliness" source="design choice"/>
      <link to="alienation" source="Parrott 2001"/>
      <link to="isolation" source="Parrott 2001"/>
      <link to="loneliness" source="Parrott 2001"/>
      <link to="rejection" source="Parrott 2001"/>
      <link to="homesickness" source="Parrott 2001"/>
      <link to="defeat" source="Parrott 2001"/>
      <link to="dejection" source="Parrott 2001"/>
      <link to="insecurity" source="Parrott 2001"/>
      <link to="embarrassment" source="Parrott 2001"/>
      <link to="humiliation" source="Parrott 2001"/>
      <link to="insult" source="Parrott 2001"/>
    </trait>
    <trait id="alienation" name="Alienation" low="None" high="Intense" combine="strongest">
      <note>A kind of neglect.</note>
      <link to="feeling.loneliness" source="design choice"/>
    </trait>
    <trait id="isolation" name="Isolation" low="None" high="Intense" combine="strongest">
      <note>A kind of neglect.</note>
      <link to="feeling.loneliness" source="design choice"/>
    </trait>
    <trait id="loneliness" name="Loneliness" low="None" high="Intense" combine="strongest">
      <note>A kind of neglect.</note>
      <link to="feeling.loneliness" source="design choice"/>
    </trait>
    <trait id="rejection" name="Rejection" low="None" high="Intense" combine="strongest">
      <note>A kind of neglect.</note>
      <link to="feeling.loneliness" source="design choice"/>
    </trait>
    <trait id="homesickness" name="Homesickness" low="None" high="Intense" combine="strongest">
      <note>A kind of neglect.</note>
      <link to="feeling.loneliness" source="design choice"/>
    </trait>
    <trait id="defeat" name="Defeat" low="None" high="Intense" combine="strongest">
      <note>A kind of neglect.</note>
      <link to="feeling.loneliness" source="design choice"/>
    </trait>
    <trait id="dejection" name="Dejection" low="None" high="Intense" combine="strongest">
      <note>A kind of neglect.</note>
      <link to="feeling.loneliness" source="design choice"/>
    </trait>
    <trait id="insecurity" name="Insecurity" low="None" high="Intense" combine="strongest">
      <note>A kind of neglect.</note>
      <link to="feeling.loneliness" source="design choice"/>
    </trait>
    <trait id="embarrassment" name="Embarrassment" low="None" high="Intense" combine="strongest">
      <note>A kind of neglect.</note>
      <link to="feeling.loneliness" source="design choice"/>
    </trait>
    <trait id="humiliation" name="Humiliation" low="None" high="Intense" combine="strongest">
      <note>A kind of neglect.</note>
      <link to="feeling.loneliness" source="design choice"/>
    </trait>
    <trait id="insult" name="Insult" low="None" high="Intense" combine="strongest">
      <note>A kind of neglect.</note>
      <link to="feeling.loneliness" source="design choice"/>
    </trait>

    <trait id="sympathy" name="Sympathy" low="None" high="Full of pity" combine="strongest">
      <note>Pity for another.</note>
      <link to="feeling.pity" source="design choice"/>
      <link to="pity" source="Parrott 2001"/>
    </trait>
    <trait id="pity" name="Pity" low="None" high="Intense" combine="strongest">
      <note>A kind of sympathy.</note>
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
      <link to="alarm" source="Parrott 2001"/>
      <link to="fright" source="Parrott 2001"/>
      <link to="terror" source="Parrott 2001"/>
      <link to="panic" source="Parrott 2001"/>
      <link to="hysteria" source="Parrott 2001"/>
      <link to="shock" source="Parrott 2001"/>
      <link to="mortification" source="Parrott 2001"/>
    </trait>
    <trait id="alarm" name="Alarm" low="None" high="Intense" combine="strongest">
      <note>A kind of horror.</note>
      <link to="feeling.fear" source="design choice"/>
    </trait>
    <trait id="fright" name="Fright" low="None" high="Intense" combine="strongest">
      <note>A kind of horror.</note>
      <link to="feeling.fear" source="design choice"/>
    </trait>
    <trait id="terror" name="Terror" low="None" high="Intense" combine="strongest">
      <note>A kind of horror.</note>
      <link to="feeling.fear" source="design choice"/>
    </trait>
    <trait id="panic" name="Panic" low="None" high="Intense" combine="strongest">
      <note>A kind of horror.</note>
      <link to="feeling.fear" source="design choice"/>
    </trait>
    <trait id="hysteria" name="Hysteria" low="None" high="Intense" combine="strongest">
      <note>A kind of horror.</note>
      <link to="feeling.fear" source="design choice"/>
    </trait>
    <trait id="shock" name="Shock" low="None" high="Intense" combine="strongest">
      <note>A kind of horror.</note>
      <link to="feeling.fears_confirmed" source="design choice"/>
    </trait>
    <trait id="mortification" name="Mortification" low="None" high="Intense" combine="strongest">
      <note>A kind of horror.</note>
      <link to="feeling.fears_confirmed" source="design choice"/>
    </trait>

    <trait id="nervousness" name="Nervousness" low="None" high="Full of dread" combine="strongest">
      <note>Worry, tension and dread.</note>
      <link to="feeling.anxiety" source="design choice"/>
      <link to="anxiety" source="Parrott 2001"/>
      <link to="tenseness" source="Parrott 2001"/>
      <link to="uneasiness" source="Parrott 2001"/>
      <link to="apprehension" source="Parrott 2001"/>
      <link to="worry" source="Parrott 2001"/>
      <link to="distress" source="Parrott 2001"/>
      <link to="dread" source="Parrott 2001"/>
    </trait>
    <trait id="anxiety" name="Anxiety" low="None" high="Intense" combine="strongest">
      <note>A kind of nervousness.</note>
      <link to="feeling.anxiety" source="design choice"/>
    </trait>
    <trait id="tenseness" name="Tenseness" low="None" high="Intense" combine="strongest">
      <note>A kind of nervousness.</note>
      <link to="feeling.anxiety" source="design choice"/>
    </trait>
    <trait id="uneasiness" name="Uneasiness" low="None" high="Intense" combine="strongest">
      <note>A kind of nervousness.</note>
      <link to="feeling.anxiety" source="design choice"/>
    </trait>
    <trait id="apprehension" name="Apprehension" low="None" high="Intense" combine="strongest">
      <note>A kind of nervousness.</note>
      <link to="feeling.anxiety" source="design choice"/>
    </trait>
    <trait id="worry" name="Worry" low="None" high="Intense" combine="strongest">
      <note>A kind of nervousness.</note>
      <link to="feeling.anxiety" source="design choice"/>
    </trait>
    <trait id="distress" name="Distress" low="None" high="Intense" combine="strongest">
      <note>A kind of nervousness.</note>
      <link to="feeling.anxiety" source="design choice"/>
    </trait>
    <trait id="dread" name="Dread" low="None" high="Intense" combine="strongest">
      <note>A kind of nervousness.</note>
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
