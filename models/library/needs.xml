<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note>
    Four needs that run down at a pace set by personality, and places that refill them. A thing
    becomes such a place by offering "visit" and setting its amenity traits.

    The four needs and the threshold of 40% are from Barnett's MBTI village, which recommends a
    formula of the four letters in place of its own table of 16. The formulas are design choices.
  </note>

  <include href="library:mbti"/>

  <model id="pace" aspect="needs" name="Pace of needs">
    <note>How fast each need runs down, where 1 is average. To change one, override it.</note>
    <trait id="social" name="Social pace" low="Content alone" high="Craves company"
           min="0.2" max="2.5" formula="1 - 1.5 * mbti.ei + 0.2 * mbti.tf" source="design choice">
      <note>Faster in extraverts, and a little in feeling types.</note>
    </trait>
    <trait id="fun" name="Fun pace" low="Seldom bored" high="Soon bored" min="0.2" max="2.5"
           formula="1 - 0.3 * mbti.ei - 0.5 * mbti.sn + 0.6 * mbti.jp" source="design choice">
      <note>Faster in perceiving and sensing types, and a little in extraverts.</note>
    </trait>
    <trait id="education" name="Education pace" low="Incurious" high="Eager to learn"
           min="0.2" max="2.5" formula="1 + 1.1 * mbti.sn - 0.6 * mbti.tf" source="design choice">
      <note>Faster in intuitive and thinking types.</note>
    </trait>
    <trait id="relaxation" name="Relaxation pace" low="Tireless" high="Soon worn out"
           min="0.2" max="2.5" formula="1 + 0.6 * mbti.ei + 0.3 * mbti.tf - 0.3 * mbti.jp"
           source="design choice">
      <note>Faster in introverts, and a little in feeling and judging types.</note>
    </trait>
    <trait id="span" name="Span" low="Seconds" high="Days" formula="10min" source="design choice">
      <note>The time in which an average need goes from full to empty.</note>
    </trait>
  </model>

  <model id="needs" aspect="needs" name="Needs">
    <note>Each starts at a random level, so that a crowd does not set off all at once.</note>
    <defaults min="0" start="threshold + (1 - threshold) * random()"/>
    <trait id="social" name="Social" low="Lonely" high="Content" rate="-pace.social / pace.span"
           source="design choice">
      <note>How much company they have had lately.</note>
    </trait>
    <trait id="fun" name="Fun" low="Bored" high="Content" rate="-pace.fun / pace.span"
           source="design choice">
      <note>How much amusement they have had lately.</note>
    </trait>
    <trait id="education" name="Education" low="Starved of ideas" high="Content"
           rate="-pace.education / pace.span" source="design choice">
      <note>How much they have learnt lately.</note>
    </trait>
    <trait id="relaxation" name="Relaxation" low="Worn out" high="Rested"
           rate="-pace.relaxation / pace.span" source="design choice">
      <note>How much rest they have had lately.</note>
    </trait>

    <trait id="threshold" name="Threshold" low="Puts it off" high="Acts early" formula="40%"
           source="Barnett">
      <note>The level under which a need is low, and must be seen to.</note>
    </trait>
    <trait id="lowest" name="Lowest need" low="Empty" high="All met" min="0" max="1"
           formula="min(social, fun, education, relaxation)" source="design choice">
      <note>The level of whichever need is lowest.</note>
    </trait>
    <trait id="misery" name="Misery" low="None" high="Wretched" min="0" max="1"
           formula="if(lowest below threshold, 0.8 - lowest, 0)" source="design choice">
      <note>How bad it feels to have a low need. Make it the offset of an emotion.</note>
    </trait>
  </model>

  <model id="amenity" scope="thing" aspect="needs" name="Amenities">
    <note>What a place advertises: how much of each need one outing to it refills.</note>
    <defaults min="0"/>
    <trait id="social" name="Company" low="None" high="Fills it">
      <note>How much of the social need it refills.</note>
    </trait>
    <trait id="fun" name="Amusement" low="None" high="Fills it">
      <note>How much of the need for fun it refills.</note>
    </trait>
    <trait id="education" name="Learning" low="None" high="Fills it">
      <note>How much of the need for education it refills.</note>
    </trait>
    <trait id="relaxation" name="Rest" low="None" high="Fills it">
      <note>How much of the need for relaxation it refills.</note>
    </trait>
  </model>

  <model id="appeal" scope="tie" aspect="needs" name="Appeal of a place">
    <note>What a place is to one character. These are formulas, so no tie is stored.</note>
    <trait id="relief" name="Relief" low="No help" high="Just the thing" min="0" max="1"
           formula="if(needs.social below needs.threshold, target.amenity.social, 0)
                    + if(needs.fun below needs.threshold, target.amenity.fun, 0)
                    + if(needs.education below needs.threshold, target.amenity.education, 0)
                    + if(needs.relaxation below needs.threshold, target.amenity.relaxation, 0)"
           source="design choice">
      <note>How much it refills of the needs that are low now.</note>
    </trait>
    <trait id="taste" name="Taste" low="Not their sort of place" high="Their sort of place"
           formula="(pace.social - 1) * target.amenity.social
                    + (pace.fun - 1) * target.amenity.fun
                    + (pace.education - 1) * target.amenity.education
                    + (pace.relaxation - 1) * target.amenity.relaxation"
           source="design choice">
      <note>How well it serves what they need more than most. The highest is the favourite.</note>
    </trait>
  </model>

  <action id="visit" tags="outing" target="thing" range="60" reach="3" weight="0.6"
          commitment="0.3" duration="10 + 10 * random()" visible="false"
          story="{actor} visits {target}" source="design choice">
    <note>It scores over 0.3 however far the place is, so it interrupts any gentler routine.</note>
    <require name="a need is low" that="needs.lowest below needs.threshold"/>
    <consider name="how much it would help" input="tie(self, target).appeal.relief"
              curve="points" points="0:0 0.1:0.85 1:1"/>
    <consider name="their taste" input="tie(self, target).appeal.taste" from="-0.6" to="0.6"
              low="0.7"/>
    <consider name="its distance" input="distance(self, target)" from="60" to="0" low="0.85"/>
  </action>

  <rule id="refill_needs" on="outing" as="actor">
    <note>Any action with this tag gives what its target advertises.</note>
    <effect add="target.amenity.social" to="needs.social"/>
    <effect add="target.amenity.fun" to="needs.fun"/>
    <effect add="target.amenity.education" to="needs.education"/>
    <effect add="target.amenity.relaxation" to="needs.relaxation"/>
  </rule>
</mien>
