<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note>
    Each place and pastime says only which desires it feeds. There are too few hours to meet them
    all, so each neighbour's days go to the few that they want most.
  </note>

  <include href="library:urges"/>
  <override trait="reiss.span" formula="7h"/>

  <thing id="haunt">
    <offer action="indulge"/>
    <set trait="feeds.time" value="5400"/>
  </thing>
  <thing id="library" name="the library" like="haunt">
    <set trait="feeds.curiosity" value="0.5"/>
  </thing>
  <thing id="tavern" name="the tavern" like="haunt">
    <set trait="feeds.social_contact" value="0.4"/>
    <set trait="feeds.eating" value="0.1"/>
  </thing>
  <thing id="hall" name="the town hall" like="haunt">
    <set trait="feeds.power" value="0.35"/>
    <set trait="feeds.status" value="0.15"/>
  </thing>
  <thing id="garden" name="the garden" like="haunt">
    <set trait="feeds.tranquility" value="0.5"/>
  </thing>
  <thing id="almshouse" name="the almshouse" like="haunt">
    <set trait="feeds.idealism" value="0.4"/>
    <set trait="feeds.acceptance" value="0.1"/>
  </thing>

  <action id="tidy" tags="pastime feeds_order" weight="0" amount="0.5" duration="1h + 1h * random()"
          story="{actor} puts the house in order"/>
  <action id="work" tags="pastime feeds_saving feeds_honor" weight="0" amount="0.4"
          duration="1h + 1h * random()" story="{actor} puts in extra hours at work"/>
  <action id="paint" tags="pastime feeds_romance" weight="0" amount="0.5"
          duration="1h + 1h * random()" story="{actor} paints"/>
  <action id="ramble" tags="pastime feeds_independence" weight="0" amount="0.5"
          duration="1h + 1h * random()" story="{actor} walks the hills alone"/>
  <action id="box" tags="pastime feeds_physical_activity feeds_vengeance" weight="0" amount="0.5"
          duration="1h + 1h * random()" story="{actor} boxes"/>
  <action id="call_home" tags="pastime feeds_family" weight="0" amount="0.5"
          duration="1h + 1h * random()" story="{actor} calls on the family"/>

  <!-- The week begins at seven in the morning. -->
  <model id="clock" scope="world">
    <trait id="hour" min="0" max="24" formula="mod(7 + now() / 1h, 24)"/>
  </model>
  <action id="sleep" weight="0.75" duration="1h * mod(7 - clock.hour, 24)" story="">
    <require name="it is night" that="clock.hour at least 23 or clock.hour below 6"/>
  </action>
</mien>
