<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note>
    The horrors are tagged as threats, so library:appraisal frightens everyone. Temperament decides
    what else is felt, and library:feeling gives each feeling a personal half-life. A reaction lasts
    as long as its feeling does.
  </note>

  <include href="library:appraisal"/>
  <include href="library:ekman"/>

  <override trait="appraisal.day" formula="4min"/>
  <override trait="appraisal.timidity" formula="0.5 * max(0, ffm.anxiety)">
    <note>Steady nerves are no help against the walking dead.</note>
  </override>

  <model id="wits" aspect="emotion">
    <defaults min="0"/>
    <trait id="haunted" formula="any(memories, it is uncanny and it.age below 90)"/>
    <trait id="shock" low="Steady" high="Shattered" half-life="10min + 4min * ffm.vulnerability">
      <note>Halves in two to three days.</note>
    </trait>
    <trait id="jealousy" low="None" high="Consumed" formula="min(ekman.anger, ekman.sadness)"
           source="Inyang et al. 2024: a mixture of anger and sadness"/>
  </model>

  <rule id="temperament" on="uncanny">
    <effect add="event.amount * max(0, ffm.anxiety)" to="feeling.anxiety"/>
    <effect add="event.amount * max(0, ffm.anger)" to="feeling.frustration"/>
    <effect add="event.amount * max(0, ffm.depression)" to="feeling.distress"/>
    <effect add="event.amount * max(0, ffm.intellect)" to="feeling.admiration"/>
  </rule>

  <!-- Anyone may freeze for a moment. After that, each goes their own way. -->
  <action id="freeze" duration="2 + 2 * random()" cooldown="20" story="{actor} freezes">
    <require that="ekman.surprise above 0.55 and ekman.fear above 0.5"/>
  </action>
  <action id="hide" tags="reaction" weight="0.9" duration="2min"
          story="{actor} runs to the hollow and hides">
    <require that="wits.haunted == 1 and feeling.anxiety above 0.4" throughout="true"/>
  </action>
  <action id="rage" tags="reaction" weight="0.9" duration="2min"
          story="{actor} hurls stones and curses into the dark">
    <require that="wits.haunted == 1 and feeling.frustration above 0.4" throughout="true"/>
  </action>
  <action id="weep" tags="reaction" weight="0.9" duration="2min" story="{actor} sits and weeps">
    <require that="wits.haunted == 1 and feeling.distress above 0.4" throughout="true"/>
  </action>
  <action id="study" tags="reaction" weight="0.9" duration="2min"
          story="{actor} stares in wonder, and takes notes">
    <require that="wits.haunted == 1 and feeling.admiration above 0.5" throughout="true"/>
  </action>

  <!-- Shock outlasts fright by days -->
  <rule id="leave_shaken" on="uncanny" if="event.amount above 0.8">
    <effect add="0.6 + 0.4 * ffm.vulnerability" to="wits.shock"/>
  </rule>
  <action id="brood" weight="0.5" duration="6 + 6 * random()" cooldown="20 / wits.shock"
          story="{actor} stops and stares out to sea">
    <require name="is still shaken" that="wits.shock above 0.25"/>
    <consider input="wits.shock" low="0.85"/>
  </action>

  <rule id="take_stock" on="dawn">
    <note>A night of shock wears down the vulnerable, and hardens the rest.</note>
    <effect add="0.05 * wits.shock * if(ffm.vulnerability above 0, 1, -1)" to="ffm.neuroticism"/>
  </rule>
</mien>
