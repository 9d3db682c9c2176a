<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note>
    A hall of 14 by 14 metres, with two rooms of 7 by 7 to its south. The seed draws each visitor's
    personality, and places them, the buttons, the bystanders, the goals and the hatch.
  </note>

  <include href="visitors.xml"/>

  <model id="lot" aspect="game" scope="world">
    <trait id="corner" name="The corner that has the hatch" min="0" max="3"/>
  </model>

  <scenario id="alone" length="2min" share="90%" beat="1" step="1" tick="1" candidates="16"
            ties="1" memories="1">
    <gait action="step" speed="0.5"/>
    <gait action="run" speed="2.1"/>
    <gait action="push" move="shove" speed="0.8"/>

    <wall x1="-7" y1="14" x2="7" y2="14" solid="true"/>
    <wall x1="-7" y1="-7" x2="7" y2="-7" solid="true"/>
    <wall x1="-7" y1="-7" x2="-7" y2="14" solid="true"/>
    <wall x1="7" y1="-7" x2="7" y2="14" solid="true"/>
    <wall x1="0" y1="-7" x2="0" y2="0" solid="true"/>
    <wall x1="-7" y1="0" x2="-4.5" y2="0" solid="true"/>
    <wall x1="-4.5" y1="0" x2="-2.5" y2="0" solid="true" if="building.west_door == 0"/>
    <wall x1="-2.5" y1="0" x2="2.5" y2="0" solid="true"/>
    <wall x1="2.5" y1="0" x2="4.5" y2="0" solid="true" if="building.east_door == 0"/>
    <wall x1="4.5" y1="0" x2="7" y2="0" solid="true"/>

    <place id="west_room" x="-3.5" y="-4.5" radius="2.2"/>
    <place id="west_door" x="-3.5" y="-0.8" radius="0.7"/>
    <spawn id="ann" name="Ann" population="anyone" at="west_room"
           girth="if(where.room == 0, 0, hidac.personal_space + hidac.wait_radius)">
      <set trait="where.room" value="1"/>
    </spawn>
    <crowd id="west" name="Bystander" population="bystanders" count="3" at="west_door"
           girth="0.6 * bystanding.in_the_way * (1 + bystanding.down)">
      <set trait="where.room" value="1"/>
    </crowd>
    <spawn id="west_button" name="the button" who="button" at="west_room">
      <set trait="spot.room" value="1"/>
      <set trait="spot.opens" value="1"/>
    </spawn>
    <spawn id="west_left" name="the left of the door" who="left_side" x="-4" y="1.5">
      <set trait="spot.room" value="1"/>
    </spawn>
    <spawn id="west_right" name="the right of the door" who="right_side" x="-3" y="1.5">
      <set trait="spot.room" value="1"/>
    </spawn>

    <place id="hall" x="0" y="10" radius="3.5"/>
    <place id="south_west" name="the south-west" x="-5.5" y="3" radius="1"/>
    <place id="south_east" name="the south-east" x="5.5" y="3" radius="1"/>
    <place id="north_west" name="the north-west" x="-5.5" y="12.5" radius="1"/>
    <place id="north_east" name="the north-east" x="5.5" y="12.5" radius="1"/>
    <crowd id="goal" name="goal" who="goal" count="2" at="hall"/>
    <spawn id="corner1" name="the south-west corner" who="corner" at="south_west"/>
    <spawn id="corner2" name="the south-east corner" who="corner" at="south_east"/>
    <spawn id="corner3" name="the north-west corner" who="corner" at="north_west"/>
    <spawn id="corner4" name="the north-east corner" who="corner" at="north_east"/>

    <at><effect assign="floor(4 * random())" to="lot.corner"/></at>
    <at if="lot.corner == 0"><spawn who="hatch" at="south_west"/></at>
    <at if="lot.corner == 1"><spawn who="hatch" at="south_east"/></at>
    <at if="lot.corner == 2"><spawn who="hatch" at="north_west"/></at>
    <at if="lot.corner == 3"><spawn who="hatch" at="north_east"/></at>
    <at><note>Things have nothing to think about.</note><pace who="destination" beats="1000"/></at>

    <expect name="Every visitor gets out" happens="escape" each="self is visitor"/>
  </scenario>

  <scenario id="team" like="alone">
    <note>Each button opens the other's door.</note>
    <spawn id="west_button" name="the button" who="button" at="west_room">
      <set trait="spot.room" value="1"/>
      <set trait="spot.opens" value="2"/>
    </spawn>

    <place id="east_room" x="3.5" y="-4.5" radius="2.2"/>
    <place id="east_door" x="3.5" y="-0.8" radius="0.7"/>
    <spawn id="bob" name="Bob" population="anyone" at="east_room"
           girth="if(where.room == 0, 0, hidac.personal_space + hidac.wait_radius)">
      <set trait="where.room" value="2"/>
    </spawn>
    <crowd id="east" name="Onlooker" population="bystanders" count="3" at="east_door"
           girth="0.6 * bystanding.in_the_way * (1 + bystanding.down)">
      <set trait="where.room" value="2"/>
    </crowd>
    <spawn id="east_button" name="the button" who="button" at="east_room">
      <set trait="spot.room" value="2"/>
      <set trait="spot.opens" value="1"/>
    </spawn>
    <spawn id="east_left" name="the left of the door" who="left_side" x="3" y="1.5">
      <set trait="spot.room" value="2"/>
    </spawn>
    <spawn id="east_right" name="the right of the door" who="right_side" x="4" y="1.5">
      <set trait="spot.room" value="2"/>
    </spawn>
  </scenario>
</mien>
