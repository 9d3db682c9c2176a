<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note>Ordinary life, in a village of sixteen and a town of a thousand.</note>

  <include href="ground.xml"/>

  <scenario id="sixteen" name="One villager of each type" like="ground">
    <!-- Conversation. There are as many extraverts as introverts. -->
    <tally id="extravert_talks" happens="talk" stage="start join" if="mbti.ei below 0"/>
    <tally id="introvert_talks" happens="talk" stage="start join" if="mbti.ei above 0"/>
    <tally id="extravert_starts" happens="talk" if="mbti.ei below 0"/>
    <tally id="introvert_starts" happens="talk" if="mbti.ei above 0"/>
    <expect name="Everyone talks" happens="talk" stage="done" each="self is character"/>
    <expect name="Extraverts take part in at least twice as many talks as introverts"
            that="extravert_talks.count at least 2 * introvert_talks.count"/>
    <expect name="Extraverts start most talks"
            that="extravert_starts.count above introvert_starts.count"/>
    <expect name="Extraverts start most of the talks that they are in"
            that="extravert_starts.count above extravert_talks.count / 2"/>
    <expect name="Two S types, or two N types, leave happy" never="talk" stage="done"
            if="mbti.sn * target.mbti.sn above 0 and (ekman.joy below 0.5 or ekman.anger above 0)"/>
    <expect name="An S and an N leave angry" never="talk" stage="done"
            if="mbti.sn * target.mbti.sn below 0 and (ekman.anger below 0.5 or ekman.joy above 0)"/>
    <expect name="Some talks go well" happens="get_on" least="10"/>
    <expect name="Some talks go badly" happens="fall_out" least="10"/>

    <!-- Places -->
    <tally id="at_library" happens="outing" by="intj" to="library"/>
    <tally id="at_park" happens="outing" by="intj" to="park"/>
    <tally id="at_school" happens="outing" by="intj" to="school"/>
    <tally id="at_disco" happens="outing" by="intj" to="disco"/>
    <tally id="at_cafe" happens="outing" by="intj" to="cafe"/>
    <tally id="at_flats" happens="outing" by="intj" to="flats"/>
    <expect name="The INTJ goes to the library more than anywhere else"
            that="at_library.count above max(at_park.count, at_school.count, at_disco.count,
                                             at_cafe.count, at_flats.count)"/>
    <expect name="Every place is used" that="users(self) above 0" when="sometime"
            each="self is venue"/>
    <expect name="No place is over its capacity" when="always"
            that="users(park) at most 8 and users(library) at most 4 and users(school) at most 6
                  and users(disco) at most 6 and users(cafe) at most 3 and users(flats) at most 8"/>
    <tally id="stormed_off" happens="unwind"/>
    <tally id="cooled_off" happens="unwind" stage="done"/>
    <expect name="The angry leave at once to cool off" when="always" grace="1"
            that="ekman.anger at most 0.4 or stormed_off.count above cooled_off.count"
            each="self is character"/>

    <!-- Needs -->
    <expect name="No need is ever empty" that="needs.lowest above 0" when="always"
            each="self is character"/>
    <expect name="Under 40% a need interrupts the routine" when="always" grace="1"
            that="needs.lowest at least 0.4 or not doing(self, strolling)"
            each="self is character"/>
    <expect name="Over 40% it does not" never="visit" if="needs.lowest at least 0.4"/>
    <expect name="They are sad when a need is low, and only then" when="always"
            that="if(needs.lowest below 0.4, 1, 0) == if(ekman.sadness above 0.3, 1, 0)"
            each="self is character"/>

    <!-- Steadiness -->
    <tally id="wandered" happens="wander" stage="done"/>
    <tally id="idled" happens="idle" stage="done"/>
    <tally id="finished" happens="strolling outing talk" stage="done"/>
    <expect name="Everyone's routine is interrupted" happens="stroll" stage="interrupted"
            each="self is character"/>
    <expect name="It resumes at the step that was interrupted" when="always"
            that="wandered.count == idled.count or wandered.count == idled.count + 1"
            each="self is character"/>
    <expect name="It always resumes within four minutes" when="always"
            that="now() - max(wandered.last, idled.last) below 4min" each="self is character"/>
    <expect name="Nobody is stuck: each finishes something every 90 seconds" when="always"
            that="now() - finished.last below 90" each="self is character"/>
    <expect name="Nobody dithers: every outing and talk is seen through" never="outing talk"
            stage="interrupted failed"/>
  </scenario>

  <scenario id="town" name="A thousand, in their US shares" length="4min" beat="1" step="1"
            candidates="24">
    <note>
      It is about as crowded as the village. Places are scattered at random, so a villager must look
      at more than the nearest eight to be sure of finding each sort.
    </note>
    <place id="streets" radius="175"/>
    <gait action="wander" move="roam"/>
    <crowd id="park" who="park" count="60" at="streets"/>
    <crowd id="library" who="library" count="60" at="streets"/>
    <crowd id="school" who="school" count="60" at="streets"/>
    <crowd id="disco" who="disco" count="60" at="streets"/>
    <crowd id="cafe" who="cafe" count="60" at="streets"/>
    <crowd id="flats" who="flats" count="60" at="streets"/>
    <crowd id="villager" population="mbti_census" count="1000" at="streets"/>

    <tally id="extravert_starts" happens="talk" from="30" if="mbti.ei below 0"/>
    <tally id="introvert_starts" happens="talk" from="30" if="mbti.ei above 0"/>
    <expect name="Once the day is under way, extraverts start most talks"
            that="extravert_starts.count above introvert_starts.count"/>
    <expect name="No herd: under a fifth set out for a need in the first 20 seconds"
            happens="visit" until="20" least="1" most="199"/>
    <expect name="By the end there are more visits than villagers" happens="visit" least="1001"/>
    <expect name="No need is ever empty" that="needs.lowest above 0" when="always"
            each="self is character"/>
    <expect name="Nobody is stuck: each finishes something in the last 90 seconds" from="150"
            happens="strolling outing talk" stage="done" each="self is character"/>
    <expect name="Nobody dithers" never="outing talk" stage="interrupted failed"/>
    <expect name="Cafes fill up" happens="outing" to="cafe" if="users(target) == 3"/>
    <expect name="No cafe takes a fourth" never="outing" to="cafe" if="users(target) above 3"/>
  </scenario>
</mien>
