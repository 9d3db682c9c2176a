<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note>
    Ekman's six basic emotions, from 0 to 1. Each reads the strongest of the feelings under it, and
    setting it raises the first of them.

    A link marked "after Durupinar" follows the grouping of OCC emotions in F. Durupinar's crowd
    software, which is one author's convention and has no weights. Every weight is a design choice.
  </note>

  <include href="library:feeling"/>

  <model id="ekman" aspect="emotion" name="Ekman">
    <trait id="anger" name="Anger" low="None" high="Furious" combine="strongest">
      <note>Readiness to attack what is in the way.</note>
      <link to="feeling.anger" source="design choice, after Durupinar"/>
      <link to="feeling.hate" weight="0.9" source="design choice, after Durupinar"/>
      <link to="feeling.frustration" weight="0.7" source="design choice"/>
      <link to="feeling.reproach" weight="0.7" source="design choice, after Durupinar"/>
      <link to="feeling.resentment" weight="0.6" source="design choice"/>
    </trait>

    <trait id="disgust" name="Disgust" low="None" high="Revolted" combine="strongest">
      <note>Rejection of what is foul, in taste or in conduct.</note>
      <link to="feeling.disgust" source="design choice"/>
      <link to="feeling.hate" weight="0.5" source="design choice"/>
      <link to="feeling.reproach" weight="0.5" source="design choice"/>
    </trait>

    <trait id="fear" name="Fear" low="None" high="Terrified" combine="strongest">
      <note>Readiness to flee or freeze.</note>
      <link to="feeling.fear" source="design choice, after Durupinar"/>
      <link to="feeling.fears_confirmed" weight="0.9" source="design choice, after Durupinar"/>
      <link to="feeling.anxiety" weight="0.6" source="design choice"/>
    </trait>

    <trait id="joy" name="Joy" low="None" high="Overjoyed" combine="strongest">
      <note>Pleasure of any kind. Ekman also calls it happiness.</note>
      <link to="feeling.joy" source="design choice, after Durupinar"/>
      <link to="feeling.gratification" source="design choice, after Durupinar"/>
      <link to="feeling.happy_for" weight="0.8" source="design choice, after Durupinar"/>
      <link to="feeling.satisfaction" weight="0.8" source="design choice, after Durupinar"/>
      <link to="feeling.pride" weight="0.8" source="design choice, after Durupinar"/>
      <link to="feeling.gratitude" weight="0.8" source="design choice, after Durupinar"/>
      <link to="feeling.love" weight="0.8" source="design choice, after Durupinar"/>
      <link to="feeling.relief" weight="0.7" source="design choice, after Durupinar"/>
      <link to="feeling.gloating" weight="0.7" source="design choice, after Durupinar"/>
      <link to="feeling.admiration" weight="0.6" source="design choice, after Durupinar"/>
      <link to="feeling.hope" weight="0.5" source="design choice, after Durupinar"/>
    </trait>

    <trait id="sadness" name="Sadness" low="None" high="Grief-stricken" combine="strongest">
      <note>Withdrawal after a loss.</note>
      <link to="feeling.distress" source="design choice, after Durupinar"/>
      <link to="feeling.hurt" weight="0.9" source="design choice"/>
      <link to="feeling.disappointment" weight="0.8" source="design choice, after Durupinar"/>
      <link to="feeling.remorse" weight="0.8" source="design choice, after Durupinar"/>
      <link to="feeling.loneliness" weight="0.8" source="design choice"/>
      <link to="feeling.shame" weight="0.7" source="design choice, after Durupinar"/>
      <link to="feeling.pity" weight="0.6" source="design choice, after Durupinar"/>
      <link to="feeling.resentment" weight="0.5" source="design choice, after Durupinar"/>
    </trait>

    <trait id="surprise" name="Surprise" low="None" high="Astonished" combine="strongest">
      <note>A brief halt to take in something new.</note>
      <link to="feeling.surprise" source="design choice"/>
    </trait>

    <choice id="dominant" name="Dominant emotion">
      <note>The strongest emotion, or neutral while all are under 0.1.</note>
      <option id="neutral" weight="0.1" source="design choice"/>
      <option id="anger"><consider input="anger"/></option>
      <option id="disgust"><consider input="disgust"/></option>
      <option id="fear"><consider input="fear"/></option>
      <option id="joy"><consider input="joy"/></option>
      <option id="sadness"><consider input="sadness"/></option>
      <option id="surprise"><consider input="surprise"/></option>
    </choice>
  </model>
</mien>
