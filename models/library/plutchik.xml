<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note>
    Plutchik's wheel: eight basic emotions, from 0 to 1, and the 24 blends of two that he calls
    dyads. A dyad is read-only, and as strong as the weaker of its two emotions. Opposites do not
    cancel: a character can feel both. A victim is sad, angry, afraid and disgusted at once, so
    reproach is taken off the three blends that would make that envy, remorse or shame.

    Names and pairings are from Plutchik 1980 (Emotion: A Psychoevolutionary Synthesis), as quoted
    by others. The links are design choices.
  </note>

  <include href="library:feeling"/>

  <model id="plutchik" aspect="emotion" name="Plutchik">
    <trait id="joy" name="Joy" low="None" high="Ecstasy" combine="strongest">
      <note>From serenity when mild to ecstasy when intense; opposite to sadness.</note>
      <link to="feeling.joy" source="design choice"/>
      <link to="feeling.gratification" source="design choice"/>
      <link to="feeling.happy_for" weight="0.8" source="design choice"/>
      <link to="feeling.satisfaction" weight="0.8" source="design choice"/>
      <link to="feeling.pride" weight="0.8" source="design choice"/>
      <link to="feeling.love" weight="0.8" source="design choice"/>
      <link to="feeling.relief" weight="0.7" source="design choice"/>
      <link to="feeling.gloating" weight="0.7" source="design choice"/>
      <link to="feeling.gratitude" weight="0.6" source="design choice"/>
    </trait>

    <trait id="trust" name="Trust" low="None" high="Admiration" combine="strongest">
      <note>From acceptance when mild to admiration when intense; opposite to disgust.</note>
      <link to="feeling.admiration" source="design choice"/>
      <link to="feeling.love" weight="0.8" source="design choice"/>
      <link to="feeling.gratitude" weight="0.8" source="design choice"/>
    </trait>

    <trait id="fear" name="Fear" low="None" high="Terror" combine="strongest">
      <note>From apprehension when mild to terror when intense; opposite to anger.</note>
      <link to="feeling.fear" source="design choice"/>
      <link to="feeling.fears_confirmed" weight="0.9" source="design choice"/>
      <link to="feeling.anxiety" weight="0.7" source="design choice"/>
      <link to="feeling.shame" weight="0.5" source="design choice"/>
    </trait>

    <trait id="surprise" name="Surprise" low="None" high="Amazement" combine="strongest">
      <note>From distraction when mild to amazement when intense; opposite to anticipation.</note>
      <link to="feeling.surprise" source="design choice"/>
      <link to="feeling.disappointment" weight="0.5" source="design choice"/>
    </trait>

    <trait id="sadness" name="Sadness" low="None" high="Grief" combine="strongest">
      <note>From pensiveness when mild to grief when intense; opposite to joy.</note>
      <link to="feeling.distress" source="design choice"/>
      <link to="feeling.hurt" weight="0.9" source="design choice"/>
      <link to="feeling.disappointment" weight="0.8" source="design choice"/>
      <link to="feeling.remorse" weight="0.8" source="design choice"/>
      <link to="feeling.loneliness" weight="0.8" source="design choice"/>
      <link to="feeling.pity" weight="0.6" source="design choice"/>
      <link to="feeling.resentment" weight="0.6" source="design choice"/>
    </trait>

    <trait id="disgust" name="Disgust" low="None" high="Loathing" combine="strongest">
      <note>From boredom when mild to loathing when intense; opposite to trust.</note>
      <link to="feeling.disgust" source="design choice"/>
      <link to="feeling.hate" weight="0.7" source="design choice"/>
      <link to="feeling.reproach" weight="0.6" source="design choice"/>
      <link to="feeling.shame" weight="0.5" source="design choice"/>
      <link to="feeling.remorse" weight="0.5" source="design choice"/>
    </trait>

    <trait id="anger" name="Anger" low="None" high="Rage" combine="strongest">
      <note>From annoyance when mild to rage when intense; opposite to fear.</note>
      <link to="feeling.anger" source="design choice"/>
      <link to="feeling.hate" weight="0.9" source="design choice"/>
      <link to="feeling.frustration" weight="0.7" source="design choice"/>
      <link to="feeling.reproach" weight="0.7" source="design choice"/>
      <link to="feeling.resentment" weight="0.7" source="design choice"/>
    </trait>

    <trait id="anticipation" name="Anticipation" low="None" high="Vigilance" combine="strongest">
      <note>From interest when mild to vigilance when intense; opposite to surprise.</note>
      <link to="feeling.hope" source="design choice"/>
      <link to="feeling.anxiety" weight="0.6" source="design choice"/>
    </trait>

    <choice id="dominant" name="Dominant emotion">
      <note>The strongest emotion, or neutral while all are under 0.1.</note>
      <option id="neutral" weight="0.1" source="design choice"/>
      <option id="joy"><consider input="joy"/></option>
      <option id="trust"><consider input="trust"/></option>
      <option id="fear"><consider input="fear"/></option>
      <option id="surprise"><consider input="surprise"/></option>
      <option id="sadness"><consider input="sadness"/></option>
      <option id="disgust"><consider input="disgust"/></option>
      <option id="anger"><consider input="anger"/></option>
      <option id="anticipation"><consider input="anticipation"/></option>
    </choice>
  </model>

  <model id="dyad" aspect="emotion" name="Plutchik's dyads">
    <!-- Primary dyads: neighbours on the wheel -->
    <trait id="love" name="Love" low="None" high="Intense" min="0" max="1"
           formula="min(plutchik.joy, plutchik.trust)"
           source="Plutchik 1980; min is a design choice">
      <note>Joy together with trust.</note>
    </trait>
    <trait id="submission" name="Submission" low="None" high="Intense" min="0" max="1"
           formula="min(plutchik.trust, plutchik.fear)"
           source="Plutchik 1980; min is a design choice">
      <note>Trust together with fear.</note>
    </trait>
    <trait id="awe" name="Awe" low="None" high="Intense" min="0" max="1"
           formula="min(plutchik.fear, plutchik.surprise)"
           source="Plutchik 1980; min is a design choice">
      <note>Fear together with surprise.</note>
    </trait>
    <trait id="disapproval" name="Disapproval" low="None" high="Intense" min="0" max="1"
           formula="min(plutchik.surprise, plutchik.sadness)"
           source="Plutchik 1980; min is a design choice">
      <note>Surprise together with sadness.</note>
    </trait>
    <trait id="remorse" name="Remorse" low="None" high="Intense" min="0" max="1"
           formula="min(plutchik.sadness, plutchik.disgust) - feeling.reproach"
           source="Plutchik 1980; the formula is a design choice">
      <note>Sadness together with disgust, but not over someone else's wrong.</note>
    </trait>
    <trait id="contempt" name="Contempt" low="None" high="Intense" min="0" max="1"
           formula="min(plutchik.disgust, plutchik.anger)"
           source="Plutchik 1980; min is a design choice">
      <note>Disgust together with anger.</note>
    </trait>
    <trait id="aggressiveness" name="Aggressiveness" low="None" high="Intense" min="0" max="1"
           formula="min(plutchik.anger, plutchik.anticipation)"
           source="Plutchik 1980; min is a design choice">
      <note>Anger together with anticipation.</note>
    </trait>
    <trait id="optimism" name="Optimism" low="None" high="Intense" min="0" max="1"
           formula="min(plutchik.anticipation, plutchik.joy)"
           source="Plutchik 1980; min is a design choice">
      <note>Anticipation together with joy.</note>
    </trait>

    <!-- Secondary dyads: two apart -->
    <trait id="guilt" name="Guilt" low="None" high="Intense" min="0" max="1"
           formula="min(plutchik.joy, plutchik.fear)"
           source="Plutchik 1980; min is a design choice">
      <note>Joy together with fear.</note>
    </trait>
    <trait id="curiosity" name="Curiosity" low="None" high="Intense" min="0" max="1"
           formula="min(plutchik.trust, plutchik.surprise)"
           source="Plutchik 1980; min is a design choice">
      <note>Trust together with surprise.</note>
    </trait>
    <trait id="despair" name="Despair" low="None" high="Intense" min="0" max="1"
           formula="min(plutchik.fear, plutchik.sadness)"
           source="Plutchik 1980; min is a design choice">
      <note>Fear together with sadness.</note>
    </trait>
    <trait id="unbelief" name="Unbelief" low="None" high="Intense" min="0" max="1"
           formula="min(plutchik.surprise, plutchik.disgust)"
           source="Plutchik 1980; min is a design choice">
      <note>Surprise together with disgust.</note>
    </trait>
    <trait id="envy" name="Envy" low="None" high="Intense" min="0" max="1"
           formula="min(plutchik.sadness, plutchik.anger) - feeling.reproach"
           source="Plutchik 1980; the formula is a design choice">
      <note>Sadness together with anger, but not over someone else's wrong.</note>
    </trait>
    <trait id="cynicism" name="Cynicism" low="None" high="Intense" min="0" max="1"
           formula="min(plutchik.disgust, plutchik.anticipation)"
           source="Plutchik 1980; min is a design choice">
      <note>Disgust together with anticipation.</note>
    </trait>
    <trait id="pride" name="Pride" low="None" high="Intense" min="0" max="1"
           formula="min(plutchik.anger, plutchik.joy)"
           source="Plutchik 1980; min is a design choice">
      <note>Anger together with joy.</note>
    </trait>
    <trait id="hope" name="Hope" low="None" high="Intense" min="0" max="1"
           formula="min(plutchik.anticipation, plutchik.trust)"
           source="Plutchik 1980; min is a design choice">
      <note>Anticipation together with trust.</note>
    </trait>

    <!-- Tertiary dyads: three apart -->
    <trait id="delight" name="Delight" low="None" high="Intense" min="0" max="1"
           formula="min(plutchik.joy, plutchik.surprise)"
           source="Plutchik 1980; min is a design choice">
      <note>Joy together with surprise.</note>
    </trait>
    <trait id="sentimentality" name="Sentimentality" low="None" high="Intense" min="0" max="1"
           formula="min(plutchik.trust, plutchik.sadness)"
           source="Plutchik 1980; min is a design choice">
      <note>Trust together with sadness.</note>
    </trait>
    <trait id="shame" name="Shame" low="None" high="Intense" min="0" max="1"
           formula="min(plutchik.fear, plutchik.disgust) - feeling.reproach"
           source="Plutchik 1980; the formula is a design choice">
      <note>Fear together with disgust, but not over someone else's wrong.</note>
    </trait>
    <trait id="outrage" name="Outrage" low="None" high="Intense" min="0" max="1"
           formula="min(plutchik.surprise, plutchik.anger)"
           source="Plutchik 1980; min is a design choice">
      <note>Surprise together with anger.</note>
    </trait>
    <trait id="pessimism" name="Pessimism" low="None" high="Intense" min="0" max="1"
           formula="min(plutchik.sadness, plutchik.anticipation)"
           source="Plutchik 1980; min is a design choice">
      <note>Sadness together with anticipation.</note>
    </trait>
    <trait id="morbidness" name="Morbidness" low="None" high="Intense" min="0" max="1"
           formula="min(plutchik.disgust, plutchik.joy)"
           source="Plutchik 1980; min is a design choice">
      <note>Disgust together with joy.</note>
    </trait>
    <trait id="dominance" name="Dominance" low="None" high="Intense" min="0" max="1"
           formula="min(plutchik.anger, plutchik.trust)"
           source="Plutchik 1980; min is a design choice">
      <note>Anger together with trust.</note>
    </trait>
    <trait id="anxiety" name="Anxiety" low="None" high="Intense" min="0" max="1"
           formula="min(plutchik.anticipation, plutchik.fear)"
           source="Plutchik 1980; min is a design choice">
      <note>Anticipation together with fear.</note>
    </trait>
  </model>
</mien>
