<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note>What the villagers say, and the reasons that the tooltip gives for what they think of you.</note>

  <include href="../../../models/examples/village/village.xml"/>

  <status id="saw_theft" name="Saw you steal" scope="tie" lasts="20min" stacks="3" fades="true">
    <modify trait="bond.liking" by="-0.2"/>
  </status>
  <status id="heard_theft" name="Heard that you steal" scope="tie" lasts="10min" fades="true">
    <modify trait="bond.liking" by="-0.15"/>
  </status>
  <status id="was_helped" name="You helped me" scope="tie" lasts="20min" stacks="2" fades="true">
    <modify trait="bond.liking" by="0.2"/>
  </status>
  <status id="knows_help" name="Knows that you help" scope="tie" lasts="10min" fades="true">
    <modify trait="bond.liking" by="0.1"/>
  </status>

  <rule id="catch_thief" on="steal" as="witness">
    <apply status="saw_theft" to="tie(self, actor)"/>
    <say choice="outcry"/>
  </rule>
  <rule id="hear_of_theft" on="steal" as="hearer" if="actor is not self">
    <apply status="heard_theft" to="tie(self, actor)" by="source" strength="event.confidence"/>
    <say choice="bad_word" who="source" target="self"/>
  </rule>
  <rule id="take_help" on="help" as="target">
    <apply status="was_helped" to="tie(self, actor)"/>
    <say choice="gratitude"/>
  </rule>
  <rule id="learn_of_help" on="help" as="witness hearer" if="actor is not self">
    <apply status="knows_help" to="tie(self, actor)" by="source" strength="event.confidence"/>
    <say choice="good_word" who="source" target="self"/>
  </rule>

  <override action="glare"><say choice="scorn"/></override>
  <override action="wave"><say choice="welcome"/></override>
  <override action="talk"><say choice="small_talk" at="perform"/></override>

  <choice id="outcry" target="character">
    <option id="thief" text="Thief!" if="mbti.ei below 0"/>
    <option id="law" text="That has a price on it." if="mbti.tf below 0"/>
    <option id="hurt" text="Somebody baked that!" if="mbti.tf above 0"/>
    <option id="again" text="Again?" if="stacks(tie(self, target), saw_theft) above 1" priority="2"/>
    <option id="saw" text="I saw that."/>
    <option id="back" text="Put it back!"/>
  </choice>
  <choice id="gratitude" target="character">
    <option id="wary" text="This changes nothing." if="tie(self, target).bond.liking below 0"/>
    <option id="kind" text="How kind of you!"/>
    <option id="owe" text="I owe you one."/>
  </choice>
  <choice id="bad_word" target="character">
    <option id="purse" text="Mind your purse, {target}."/>
    <option id="stall" text="That stranger robbed the stall."/>
    <option id="fingers" text="Light fingers, that newcomer."/>
  </choice>
  <choice id="good_word" target="character">
    <option id="hand" text="That stranger lends a hand."/>
    <option id="sort" text="A good sort, the newcomer."/>
  </choice>
  <choice id="scorn" target="character">
    <option id="heard" text="I have heard about you." if="has(tie(self, target), heard_theft)"/>
    <option id="nerve" text="You have a nerve."/>
    <option id="hands" text="Hands where I can see them."/>
  </choice>
  <choice id="welcome" target="character">
    <option id="helper" text="There's my helper!" if="has(tie(self, target), was_helped)"/>
    <option id="day" text="Good day to you!"/>
    <option id="glad" text="Glad you are here."/>
  </choice>
  <choice id="small_talk" target="character">
    <option id="friend" text="{target}! Just who I wanted." if="tie(self, target).bond.liking above 0.15"/>
    <option id="foe" text="Oh. It's you." if="tie(self, target).bond.liking below -0.1"/>
    <option id="news" text="Any news, {target}?"/>
    <option id="weather" text="Fine weather."/>
    <option id="minute" text="Have you a minute?"/>
  </choice>
</mien>
