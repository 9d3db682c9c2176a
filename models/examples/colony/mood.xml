<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note>
    Nothing ever writes a settler's mood. It is 50, plus whatever statuses the settler has, so each
    new cause is one more status and no formula needs an edit.
  </note>

  <model id="spirits" aspect="mood">
    <trait id="mood" name="Mood" min="0" max="100" start="50" low="Wretched" high="Happy"/>
  </model>

  <status id="hungry" name="Hungry" while="body.hunger above 0.6">
    <modify trait="spirits.mood" by="-6"/>
  </status>
  <status id="homeless" name="Has no bed" while="body.has_bed == 0">
    <modify trait="spirits.mood" by="-8"/>
  </status>

  <status id="well_fed" name="Had a meal" lasts="1min" fades="true">
    <modify trait="spirits.mood" by="5"/>
  </status>
  <rule id="enjoy_a_meal" on="eat" as="actor"><apply status="well_fed"/></rule>

  <status id="good_company" name="Had a chat" lasts="2min" stacks="3" fades="true">
    <modify trait="spirits.mood" by="3 + 2 * ffm.extraversion"/>
  </status>
  <rule id="enjoy_a_chat" on="chat" as="actor target">
    <apply status="good_company" by="target" if="self is actor"/>
    <apply status="good_company" if="self is target"/>
  </rule>

  <status id="newly_wed" name="Got married" lasts="10min" fades="true">
    <modify trait="spirits.mood" by="25"/>
  </status>
  <rule id="rejoice" on="marry" as="actor target">
    <apply status="newly_wed" by="nobody"/>
    <remove status="widowed"/>
  </rule>

  <status id="saw_a_murder" name="Saw a murder" lasts="6min" fades="true">
    <modify trait="spirits.mood" by="-12 - 6 * ffm.agreeableness"/>
  </status>
  <status id="widowed" name="My spouse was killed" lasts="20min" fades="true">
    <modify trait="spirits.mood" by="-35"/>
  </status>
  <status id="killed_my_spouse" name="Killed my spouse" scope="tie">
    <modify trait="bond.liking" by="-1"/>
  </status>
  <rule id="be_shaken" on="murder" as="witness"><apply status="saw_a_murder"/></rule>
  <rule id="grieve" on="murder" as="witness hearer" if="tie(self, target) is spouse">
    <apply status="widowed"/>
    <apply status="killed_my_spouse" to="tie(self, actor)"/>
  </rule>

  <action id="brood" weight="0.55" duration="10" cooldown="40" story="{actor} sits alone and broods">
    <require name="daytime" that="clock.is_night == 0"/>
    <require name="wretched" that="spirits.mood below 20"/>
  </action>
</mien>
