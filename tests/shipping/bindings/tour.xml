<?xml version="1.0" encoding="UTF-8"?>
<!-- Just enough for every call of the API. Tour.cs and tour.mjs play it, and print tour.txt. -->
<mien version="1">
  <model id="feel">
    <trait id="anger" name="Ärger" min="0"/>
    <trait id="fear" min="0"/>
    <trait id="calm" fact="true" formula="1 - anger"/>
  </model>
  <model id="bond" scope="tie"><trait id="liking"/></model>
  <model id="sky" scope="world">
    <trait id="rain" min="0"/>
    <trait id="moon" values="new half full"/>
  </model>
  <role id="boss" inverse="employee"/>
  <role id="employee"/>
  <status id="spurned" name="Spurned me" scope="tie" lasts="1min" stacks="2">
    <modify trait="bond.liking" by="-0.25"/>
  </status>

  <character id="ann"/>
  <character id="zoë"/>
  <archetype id="coward"><set trait="feel.fear" value="0.9"/></archetype>
  <population id="crowd"><member like="coward"/></population>

  <choice id="answer" target="character">
    <option id="shrug" weight="0.3"/>
    <option id="snap">
      <require name="they are timid" that="target.feel.fear above 0.5"/>
      <consider input="feel.anger"/>
    </option>
  </choice>

  <choice id="hello" target="character">
    <option id="first" text="{target}, I am {self}, and this is {about}." key="vo_1" once="true"
            duration="0"/>
  </choice>

  <event id="insult" amount="0.5" memory="1000h"/>
  <rule id="take_offence" on="insult" as="target">
    <effect add="-event.amount" to="tie(self, actor).bond.liking"/>
  </rule>
  <action id="shout" target="character" weight="0.8" reach="1" duration="2" cooldown="30">
    <require name="dislikes them" that="tie(self, target).bond.liking below 0"/>
  </action>
  <action id="beckon" target="character" among="supplied" duration="9">
    <consider input="feel.calm" from="5" to="6"/>
  </action>
</mien>
