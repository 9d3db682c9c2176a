<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note>
    Thirteen crowd behaviours, from Appendix A of Liapis and Vlahavas 2024 (Smart NPCs with
    Personality in a Serious Game Using Machine Learning, doi
    10.34135/actaludologica.2024-7-2.4-25), who draw on the HiDAC work of Durupinar et al. 2011.

    The appendix gives a separate term for each factor that bears on a behaviour. Here a behaviour
    is the mean of its terms, which is a design choice. So is each correction, noted on its trait:
    none has been checked against the 2011 paper. The appendix gives no units.
  </note>

  <include href="library:ffm"/>

  <model id="psi" aspect="personality" name="Five factors, from 0 to 1">
    <!-- The paper's scale, on which 0.5 is average. -->
    <trait id="openness" name="Openness" low="Conventional" high="Open" min="0" max="1"
           formula="(ffm.openness + 1) / 2" source="design choice">
      <note>ffm.openness on a scale of 0 to 1.</note>
    </trait>
    <trait id="conscientiousness" name="Conscientiousness" low="Careless" high="Conscientious"
           min="0" max="1" formula="(ffm.conscientiousness + 1) / 2" source="design choice">
      <note>ffm.conscientiousness on a scale of 0 to 1.</note>
    </trait>
    <trait id="extraversion" name="Extraversion" low="Introverted" high="Extraverted"
           min="0" max="1" formula="(ffm.extraversion + 1) / 2" source="design choice">
      <note>ffm.extraversion on a scale of 0 to 1.</note>
    </trait>
    <trait id="agreeableness" name="Agreeableness" low="Antagonistic" high="Agreeable"
           min="0" max="1" formula="(ffm.agreeableness + 1) / 2" source="design choice">
      <note>ffm.agreeableness on a scale of 0 to 1.</note>
    </trait>
    <trait id="neuroticism" name="Neuroticism" low="Stable" high="Neurotic" min="0" max="1"
           formula="(ffm.neuroticism + 1) / 2" source="design choice">
      <note>ffm.neuroticism on a scale of 0 to 1.</note>
    </trait>
  </model>

  <model id="hidac" aspect="behaviour" name="Crowd behaviour">
    <trait id="leadership" name="Leadership" low="Follows" high="Leads" min="0" max="1"
           formula="(psi.extraversion + (1 - psi.neuroticism)) / 2"
           source="Liapis and Vlahavas 2024; changes are design choices">
      <note>How readily others are led by them.</note>
    </trait>

    <trait id="trained" name="Trained" low="Does not know the way" high="Knows the way"
           min="0" max="1" formula="psi.openness at least 0.5" source="Liapis and Vlahavas 2024">
      <note>1 if they know the layout of the place, else 0.</note>
      <note>Corrected: the appendix reads N for O. The text of the paper has O.</note>
    </trait>

    <trait id="communication" name="Communication" low="Keeps quiet" high="Tells others"
           min="0" max="1" formula="psi.extraversion at least 0.5"
           source="Liapis and Vlahavas 2024">
      <note>1 if they pass on what they find, else 0.</note>
    </trait>

    <trait id="panic" name="Panic" low="Keeps their head" high="Panics" min="0" max="1"
           formula="(psi.neuroticism + (1 - psi.conscientiousness)) / 2"
           source="Liapis and Vlahavas 2024; changes are design choices">
      <note>How prone they are to panic.</note>
      <note>Corrected: the neurotic term reads E for N.</note>
      <note>Changed: the other term, 2 - 2C, reaches 2, so it is halved.</note>
    </trait>

    <trait id="impatience" name="Impatience" low="Patient" high="Impatient" min="0" max="1"
           formula="(max(0, 2 * psi.extraversion - 1)
                     + (1 - psi.agreeableness) + (1 - psi.conscientiousness)) / 3"
           source="Liapis and Vlahavas 2024; changes are design choices">
      <note>How soon a delay makes them try something else.</note>
      <note>Corrected: the conscientiousness term is multiplied by 0.</note>
      <note>Corrected: 2E - 1 is cut off below E = 0, which never comes; here, below 0.5.</note>
    </trait>

    <trait id="pushing" name="Pushing" low="Gives way" high="Pushes" min="0" max="1"
           formula="psi.extraversion above psi.agreeableness"
           source="Liapis and Vlahavas 2024; changes are design choices">
      <note>1 if they shove through a crowd, else 0.</note>
      <note>Changed: the mean of E and 1 - A must pass 0.5, so the average do not push.</note>
    </trait>

    <trait id="right_preference" name="Right preference" low="Either side" high="Keeps right"
           min="0.5" max="1"
           formula="if(min(psi.agreeableness, psi.conscientiousness) below 0.5, 0.5,
                       (psi.agreeableness + psi.conscientiousness) / 2)"
           source="Liapis and Vlahavas 2024; changes are design choices">
      <note>The chance that they step to the right of someone coming the other way.</note>
      <note>Corrected: the agreeableness term reads C for A.</note>
      <note>Corrected: the chance is even below 0, which never comes; here, below 0.5.</note>
      <note>Changed: the appendix turns the chance into a flag that is always 1.</note>
    </trait>

    <trait id="personal_space" name="Personal space" low="Stands close" high="Keeps a distance"
           min="0.5" max="0.8"
           formula="if(psi.extraversion at most 1 / 3, 0.8,
                       if(psi.extraversion at most 2 / 3, 0.7, 0.5))"
           source="Liapis and Vlahavas 2024; changes are design choices">
      <note>The gap kept in a queue. The appendix scales it by 0.4 / 0.7 for the one behind.</note>
      <note>Corrected: the appendix repeats 0.8 for extraverts. The 0.5 is a design choice.</note>
      <note>Corrected: the top third is printed as ending at 0, not 1.</note>
    </trait>

    <trait id="wait_radius" name="Wait radius" low="Crowds in" high="Hangs back"
           min="0.25" max="0.65"
           formula="if(psi.agreeableness at most 1 / 3, 0.25,
                       if(psi.agreeableness at most 2 / 3, 0.45, 0.65))"
           source="Liapis and Vlahavas 2024">
      <note>How far back they stop for someone in the way.</note>
      <note>Corrected: the top third is printed as ending at 0, not 1.</note>
    </trait>

    <trait id="wait_timer" name="Wait timer" low="Barely waits" high="Waits long" min="1" max="50"
           formula="if(psi.agreeableness at most 1 / 3, 1,
                       if(psi.agreeableness at most 2 / 3, 5, 50))"
           source="Liapis and Vlahavas 2024">
      <note>How long they wait for the way to clear.</note>
      <note>Corrected: the top third is printed as ending at 0, not 1.</note>
    </trait>

    <trait id="exploring" name="Exploring" low="Goes straight on" high="Looks everywhere"
           min="0" max="10" formula="10 * psi.openness" source="Liapis and Vlahavas 2024">
      <note>How much they look around before moving on.</note>
    </trait>

    <trait id="walking_speed" name="Walking speed" low="Strolls" high="Strides" min="1" max="2"
           formula="psi.extraversion + 1" source="Liapis and Vlahavas 2024">
      <note>How fast they walk.</note>
    </trait>

    <trait id="gesturing" name="Gesturing" low="Still" high="Animated" min="0" max="10"
           formula="10 * psi.extraversion" source="Liapis and Vlahavas 2024">
      <note>How much they gesture.</note>
    </trait>
  </model>
</mien>
