<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note>
    A goal says what is wanted and how badly; the planner finds the steps. Nothing here says that a
    raft takes flint, then an axe, then timber: that follows from requirements and effects.

    Weights rank the day: work up to 0.4, the fireside 0.55, company 0.75, the body 0.8, fright 0.9.
  </note>

  <override trait="labour.stint"
            formula="(18 + 4 * random() - 8 * ffm.conscientiousness) * (1 + 0.5 * wits.shock)"/>

  <!-- Desires of the body -->
  <goal id="be_fed" wants="body.hunger below 0.6" weight="0.8">
    <consider input="body.hunger" from="0.4" to="0.9"/>
  </goal>
  <goal id="be_slaked" wants="body.thirst below 0.6" weight="0.8">
    <consider input="body.thirst" from="0.4" to="0.9"/>
  </goal>
  <action id="drink" weight="0" target="thing" reach="1.5" duration="4"
          cost="distance(self, target)" story="{actor} drinks at {target}">
    <require name="believes it is fresh" that="tie(self, target).belief.water above 0"
             throughout="true"/>
    <effect assign="0" to="body.thirst"/>
    <effect add="0.8" to="feeling.disgust" if="target.water.quality below 0"/>
  </action>
  <action id="search" weight="0.7" duration="1min" story="{actor} goes inland to look for water">
    <require name="knows of no water" that="lore.knows_water == 0" throughout="true"/>
    <consider name="needs some" input="max(body.thirst, if(tie(self, cask) is keeper, 0.8, 0))"
              from="0.5" to="1"/>
  </action>

  <!-- The wish to get away: one's own task first, and then the others -->
  <goal id="finish_work" wants="target.work.done at least 1" target="thing" weight="0.4">
    <require that="clock.night == 0 and target is task"/>
    <consider name="sense of duty" input="ffm.conscientiousness" from="-1" to="0" low="0.6"/>
    <consider name="it is their task" input="tie(self, target) is keeper" low="0.5"/>
    <consider name="cares for it" input="tie(self, target).bond.liking" low="0.8"/>
  </goal>
  <action id="loaf" weight="0.33" duration="40" story="{actor} lies in the sun">
    <consider name="idleness" input="ffm.conscientiousness" from="0" to="-1"/>
    <consider name="whim" input="random()" low="0.4"/>
  </action>
  <action id="draw_water" weight="0" target="thing" reach="1.5" duration="4"
          cost="distance(self, target)" story="{actor} draws water at {target}">
    <require name="believes it is fresh" that="tie(self, target).belief.water above 0"
             throughout="true"/>
    <effect assign="1" to="pack.water"/>
  </action>
  <action id="rest" target="thing" reach="3" duration="10" weight="0.55" commitment="0" story="">
    <require that="clock.night == 1" throughout="true"/>
  </action>
</mien>
