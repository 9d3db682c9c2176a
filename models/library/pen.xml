<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note>
    Eysenck's three dimensions, as blends of the five factors and an own part each.

    The weights of extraversion and neuroticism are not published figures. They are fitted by
    regression, so that the population "general" of library:mbti shows the correlations in
    W. Revelle's epi.bfi data (231 undergraduates; R package psychTools). The inventory used there
    has no psychoticism scale, so those weights are design choices.
  </note>

  <include href="library:ffm"/>

  <model id="pen" aspect="personality" name="Eysenck (PEN)">
    <trait id="psychoticism" name="Psychoticism" low="Considerate" high="Tough-minded">
      <note>Coldness and disregard for rules; not a diagnosis.</note>
      <link to="ffm.agreeableness" weight="-0.45" source="design choice"/>
      <link to="ffm.conscientiousness" weight="-0.35" source="design choice"/>
      <link to="psychoticism_own" weight="0.82" source="design choice: sqrt(1 - sum of r^2)"/>
    </trait>
    <trait id="psychoticism_own" name="Psychoticism, own part" low="Considerate"
           high="Tough-minded">
      <note>The part of psychoticism that the five factors do not explain.</note>
    </trait>

    <trait id="extraversion" name="Extraversion" low="Introverted" high="Extraverted">
      <note>Sociability with a streak of impulsiveness.</note>
      <link to="ffm.extraversion" weight="0.69" source="fitted to epi.bfi"/>
      <link to="ffm.conscientiousness" weight="-0.39" source="fitted to epi.bfi"/>
      <link to="ffm.agreeableness" weight="0.20" source="fitted to epi.bfi"/>
      <link to="ffm.openness" weight="-0.11" source="fitted to epi.bfi"/>
      <link to="ffm.neuroticism" weight="-0.11" source="fitted to epi.bfi"/>
      <link to="extraversion_own" weight="0.76" source="fitted to epi.bfi"/>
    </trait>
    <trait id="extraversion_own" name="Extraversion, own part" low="Introverted" high="Extraverted">
      <note>The part of extraversion that the five factors do not explain.</note>
    </trait>

    <trait id="neuroticism" name="Neuroticism" low="Stable" high="Unstable">
      <note>How strongly the emotions react to stress.</note>
      <link to="ffm.neuroticism" weight="0.74" source="fitted to epi.bfi"/>
      <link to="ffm.conscientiousness" weight="0.29" source="fitted to epi.bfi"/>
      <link to="ffm.extraversion" weight="-0.16" source="fitted to epi.bfi"/>
      <link to="ffm.openness" weight="0.15" source="fitted to epi.bfi"/>
      <link to="ffm.agreeableness" weight="0.05" source="fitted to epi.bfi"/>
      <link to="neuroticism_own" weight="0.72" source="fitted to epi.bfi"/>
    </trait>
    <trait id="neuroticism_own" name="Neuroticism, own part" low="Stable" high="Unstable">
      <note>The part of neuroticism that the five factors do not explain.</note>
    </trait>
  </model>
</mien>
