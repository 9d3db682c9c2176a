<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note>What the companions make of the player's deeds, and what they do about it.</note>

  <include href="cast.xml"/>
  <include href="library:ekman"/>

  <event id="steal" name="Theft" tags="deed" story="{actor} robs {target}"/>
  <event id="spare" name="Mercy" tags="deed" story="{actor} spares {target}"/>
  <event id="make_amends" name="Amends" story="{actor} makes amends to {target}"/>

  <model id="values" name="Values" aspect="personality">
    <trait id="law" name="Regard for law" formula="0.5 * (ffm.dutifulness + ffm.morality)"/>
    <trait id="care" name="Care for others" formula="ffm.sympathy"/>
    <trait id="patience" name="Patience" formula="0.65 + 0.2 * ffm.cooperation">
      <note>How far below zero their liking for the player must fall before they leave.</note>
    </trait>
  </model>

  <model id="verdict" scope="tie">
    <note>How one would judge a deed that was done to the other, from -1 to 1.</note>
    <trait id="theft" min="-1" max="1"
           formula="-0.8 * values.law - if(target is poor, 0.3 + 1.2 * max(0, values.care), 0.1 * values.care)"/>
    <trait id="mercy" min="-1" max="1"
           formula="values.care + if(target is guilty, -0.4 * values.law, 0.3)"/>
  </model>

  <model id="view" name="Their view">
    <note>The latest deed, as they see it. The lines read these.</note>
    <trait id="deed" name="Latest deed"
           values="none theft_from_rich theft_from_poor mercy_to_guilty mercy_to_innocent"/>
    <trait id="approval" name="Approval"/>
    <trait id="of_theft" name="Thought of theft"
           formula="deed is theft_from_rich or deed is theft_from_poor"/>
  </model>

  <!-- Each deed leaves a stack that is as strong as the verdict. The hot-tempered keep a grudge longest. -->
  <status id="thief" name="Steals" scope="tie" lasts="30min * (1 + 0.6 * ffm.anger)" stacks="6" fades="true">
    <modify trait="bond.liking" by="-0.4"/>
  </status>
  <status id="soft" name="Lets enemies go" scope="tie" lasts="30min * (1 + 0.6 * ffm.anger)" stacks="6"
          fades="true">
    <modify trait="bond.liking" by="-0.4"/>
  </status>
  <status id="provider" name="Keeps us fed" scope="tie" lasts="20min" stacks="3" fades="true">
    <modify trait="bond.liking" by="0.4"/>
  </status>
  <status id="merciful" name="Shows mercy" scope="tie" lasts="30min" stacks="3" fades="true">
    <modify trait="bond.liking" by="0.3"/>
  </status>
  <status id="made_amends" name="Made amends" scope="tie" lasts="30min" fades="true">
    <modify trait="bond.liking" by="0.4"/>
  </status>
  <status id="heard_before" name="Has apologised before" scope="tie" lasts="4h" stacks="10"/>
  <status id="warned" name="Has been warned" scope="tie" lasts="15min"/>
  <status id="hearing_out" name="Waiting to see" scope="tie" lasts="2min"/>

  <rule id="judge_theft" on="steal" as="witness" if="tie(self, actor) is follower">
    <effect assign="if(target is poor, theft_from_poor, theft_from_rich)" to="view.deed"/>
    <effect assign="tie(self, target).verdict.theft" to="view.approval"/>
    <effect add="tie(self, target).verdict.theft" to="feeling.admiration"/>
    <effect add="-tie(self, target).verdict.theft" to="feeling.reproach"/>
    <apply status="thief" to="tie(self, actor)" strength="-tie(self, target).verdict.theft"/>
    <apply status="provider" to="tie(self, actor)" strength="tie(self, target).verdict.theft"/>
  </rule>
  <rule id="judge_mercy" on="spare" as="witness" if="tie(self, actor) is follower">
    <effect assign="if(target is guilty, mercy_to_guilty, mercy_to_innocent)" to="view.deed"/>
    <effect assign="tie(self, target).verdict.mercy" to="view.approval"/>
    <effect add="tie(self, target).verdict.mercy" to="feeling.admiration"/>
    <effect add="-tie(self, target).verdict.mercy" to="feeling.reproach"/>
    <apply status="soft" to="tie(self, actor)" strength="-tie(self, target).verdict.mercy"/>
    <apply status="merciful" to="tie(self, actor)" strength="tie(self, target).verdict.mercy"/>
  </rule>
  <rule id="relent" on="make_amends" as="target" if="tie(self, actor) is follower">
    <note>Each apology counts for less than the last.</note>
    <say choice="forgiveness"/>
    <apply status="made_amends" to="tie(self, actor)"
           strength="1 / (1 + stacks(tie(self, actor), heard_before))"/>
    <apply status="heard_before" to="tie(self, actor)"/>
  </rule>

  <action id="confront" target="character" role="follower" weight="0.8" duration="6" story="">
    <require name="has had enough" that="tie(self, target).bond.liking below -0.3"/>
    <require name="has not said so" that="not has(tie(self, target), warned)"/>
    <require name="the argument is over" that="not has(self, stirred)"/>
    <say choice="warning" at="perform"/>
    <apply status="warned" at="perform"/>
    <apply status="hearing_out" at="perform"/>
  </action>

  <action id="leave" target="character" role="follower" weight="0.9" duration="8" announce="done"
          story="">
    <require name="is past patience" that="tie(self, target).bond.liking below -values.patience"/>
    <require name="has given warning"
             that="has(tie(self, target), warned) and not has(tie(self, target), hearing_out)"/>
    <require name="the argument is over" that="not has(self, stirred)"/>
    <say choice="farewell" at="perform"/>
    <revoke role="follower"/>
  </action>

  <action id="confide" name="Confide in" target="character" role="follower" weight="0.5" duration="6"
          cooldown="15min" story="">
    <require name="is fond of them" that="tie(self, target).bond.liking above 0.6"/>
    <require name="the argument is over" that="not has(self, stirred)"/>
    <say choice="thanks" at="perform"/>
  </action>
</mien>
