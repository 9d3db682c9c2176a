<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note>
    The tags of each event tell library:appraisal what it means, and personality decides how
    strongly it is felt. The feelings and the five factors pick an answer, and a mood remains.
  </note>

  <include href="library:appraisal"/>
  <include href="library:ekman"/>
  <include href="library:pad"/>
  <include href="library:reiss"/>

  <!-- The library's feelings last a minute or so. These days run in real time. -->
  <override trait="feeling.anger" half-life="40min + 20min * ffm.anger"/>
  <override trait="feeling.reproach" half-life="40min + 20min * ffm.anger"/>
  <override trait="feeling.fear" half-life="30min + 20min * ffm.anxiety"/>
  <override trait="feeling.distress" half-life="1h + 40min * ffm.depression"/>
  <override trait="feeling.pity" half-life="1h + 40min * ffm.depression"/>

  <character id="drover" name="a drover" tags="outsider"/>
  <character id="beggar" name="a beggar" tags="outsider"/>

  <event id="insult" tags="upset harm blameworthy" amount="0.5" visible="false" memory="1h"
         story="{actor} insults {target}"/>
  <event id="fire" tags="upset threat" amount="0.5" loudness="200" memory="1h"
         story="The mill catches fire"/>
  <event id="beating" tags="upset harm blameworthy" amount="0.7" loudness="200" memory="1h"
         story="{actor} beats {target}"/>

  <!-- Every answer scores at least 0.85, and so interrupts any pastime. -->
  <rule id="move_on" on="answer" as="actor"><forget about="upset"/></rule>

  <action id="retort" tags="answer to_insult" duration="1min" story="{actor} insults him back">
    <require name="was insulted" that="any(memories, it is insult)"/>
    <consider name="angry and bold" input="ekman.anger + 0.5 * ffm.assertiveness" low="0.85"/>
  </action>
  <action id="seethe" tags="answer to_insult" duration="1min" story="{actor} seethes in silence">
    <require name="was insulted" that="any(memories, it is insult)"/>
    <consider name="angry and retiring" input="ekman.anger - 0.5 * ffm.assertiveness" low="0.85"/>
  </action>
  <action id="joke" tags="answer to_insult" duration="1min" story="{actor} laughs it off">
    <require name="was insulted" that="any(memories, it is insult)"/>
    <consider name="unruffled and merry" input="1 - ekman.anger + 0.4 * ffm.cheerfulness"
              low="0.85"/>
  </action>
  <action id="apologise" tags="answer to_insult" duration="1min"
          story="{actor} apologises, with no cause">
    <require name="was insulted" that="any(memories, it is insult)"/>
    <consider name="hurt and yielding" input="2 * ekman.sadness + ffm.cooperation" low="0.85"/>
  </action>

  <action id="flee" tags="answer to_fire" duration="20min" story="{actor} runs for the river">
    <require name="knows of the fire" that="any(memories, it is fire)"/>
    <consider name="afraid" input="ekman.fear" low="0.85"/>
  </action>
  <action id="lead" tags="answer to_fire" duration="20min" story="{actor} takes charge">
    <require name="knows of the fire" that="any(memories, it is fire)"/>
    <consider name="likes to lead" input="1 - ekman.fear + reiss.power - 0.3" low="0.85"/>
  </action>
  <action id="haul" tags="answer to_fire" duration="20min" story="{actor} hauls water">
    <require name="knows of the fire" that="any(memories, it is fire)"/>
    <consider name="dutiful" input="0.4 + 0.5 * ffm.dutifulness" low="0.85"/>
  </action>
  <action id="gawp" tags="answer to_fire" duration="20min" story="{actor} goes closer to look">
    <require name="knows of the fire" that="any(memories, it is fire)"/>
    <consider name="curious" input="0.3 + reiss.curiosity" low="0.85"/>
  </action>

  <action id="tend" tags="answer to_beating" duration="10min" story="{actor} tends the beggar">
    <require name="saw the beating" that="any(memories, it is beating)"/>
    <consider name="sorry for him" input="occ.pity" to="0.5" low="0.85"/>
  </action>
  <action id="confront" tags="answer to_beating" duration="10min"
          story="{actor} squares up to the drover">
    <require name="saw the beating" that="any(memories, it is beating)"/>
    <consider name="angry and bold" input="ekman.anger + 0.4 * ffm.assertiveness" low="0.85"/>
  </action>
  <action id="slip_away" tags="answer to_beating" duration="10min" story="{actor} slips away">
    <require name="saw the beating" that="any(memories, it is beating)"/>
    <consider name="afraid and solitary" input="2 * ekman.fear - 0.4 * ffm.gregariousness"
              low="0.85"/>
  </action>

  <!-- A bad mood outlasts the answer, and keeps some from their pastimes. -->
  <action id="brood" weight="0.8" duration="1h" story="{actor} broods at home">
    <require name="in a bad mood" that="pad.pleasure below -0.8"/>
    <require name="prefers to be alone" that="reiss.social_contact below 0"/>
  </action>
</mien>
