<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note>
    Behaviour from Reiss's desires. Say what an action or a thing feeds, and characters turn to it
    as hard as they feel that urge.

    An action says so with tags, such as tags="feeds_curiosity feeds_order", and an amount. Give it
    a weight of 0, and the goals below choose it. A thing offers "indulge", and sets traits such as
    feeds.curiosity. Every figure is a design choice.
  </note>

  <include href="library:reiss"/>

  <model id="feeds" scope="thing" aspect="needs" name="What a thing feeds">
    <note>How much one use of it adds to the level of each desire.</note>
    <defaults min="0"/>
    <trait id="acceptance" name="Acceptance" low="None" high="Plenty">
      <note>How far it meets the wish for approval.</note>
    </trait>
    <trait id="curiosity" name="Curiosity" low="None" high="Plenty">
      <note>How far it meets the wish for knowledge.</note>
    </trait>
    <trait id="eating" name="Eating" low="None" high="Plenty">
      <note>How far it meets the wish for food.</note>
    </trait>
    <trait id="family" name="Family" low="None" high="Plenty">
      <note>How far it meets the wish for time with family.</note>
    </trait>
    <trait id="honor" name="Honor" low="None" high="Plenty">
      <note>How far it meets the wish for a life true to their code.</note>
    </trait>
    <trait id="idealism" name="Idealism" low="None" high="Plenty">
      <note>How far it meets the wish for a fairer world.</note>
    </trait>
    <trait id="independence" name="Independence" low="None" high="Plenty">
      <note>How far it meets the wish for freedom from others.</note>
    </trait>
    <trait id="order" name="Order" low="None" high="Plenty">
      <note>How far it meets the wish for tidiness and routine.</note>
    </trait>
    <trait id="physical_activity" name="Physical activity" low="None" high="Plenty">
      <note>How far it meets the wish for exercise.</note>
    </trait>
    <trait id="power" name="Power" low="None" high="Plenty">
      <note>How far it meets the wish for influence.</note>
    </trait>
    <trait id="romance" name="Romance" low="None" high="Plenty">
      <note>How far it meets the wish for love and beauty.</note>
    </trait>
    <trait id="saving" name="Saving" low="None" high="Plenty">
      <note>How far it meets the wish for things put by.</note>
    </trait>
    <trait id="social_contact" name="Social contact" low="None" high="Plenty">
      <note>How far it meets the wish for company.</note>
    </trait>
    <trait id="status" name="Status" low="None" high="Plenty">
      <note>How far it meets the wish for standing.</note>
    </trait>
    <trait id="tranquility" name="Tranquility" low="None" high="Plenty">
      <note>How far it meets the wish for peace and safety.</note>
    </trait>
    <trait id="vengeance" name="Vengeance" low="None" high="Plenty">
      <note>How far it meets the wish for scores settled.</note>
    </trait>
    <trait id="time" name="Time" low="Brief" high="Long" max="86400" start="30min"
           source="design choice">
      <note>The seconds that one use of it takes.</note>
    </trait>
  </model>

  <model id="helpings" aspect="needs" name="Helpings">
    <note>
      A goal asks for one helping, since a desire may take many to meet or be out of reach. A goal
      that is met stops competing, so each desire has two, which take turns.
    </note>
    <defaults min="0"/>
    <trait id="acceptance" name="Acceptance" low="Even" high="Odd">
      <note>Turns over each time that an action feeds this desire.</note>
    </trait>
    <trait id="curiosity" name="Curiosity" low="Even" high="Odd">
      <note>Turns over each time that an action feeds this desire.</note>
    </trait>
    <trait id="eating" name="Eating" low="Even" high="Odd">
      <note>Turns over each time that an action feeds this desire.</note>
    </trait>
    <trait id="family" name="Family" low="Even" high="Odd">
      <note>Turns over each time that an action feeds this desire.</note>
    </trait>
    <trait id="honor" name="Honor" low="Even" high="Odd">
      <note>Turns over each time that an action feeds this desire.</note>
    </trait>
    <trait id="idealism" name="Idealism" low="Even" high="Odd">
      <note>Turns over each time that an action feeds this desire.</note>
    </trait>
    <trait id="independence" name="Independence" low="Even" high="Odd">
      <note>Turns over each time that an action feeds this desire.</note>
    </trait>
    <trait id="order" name="Order" low="Even" high="Odd">
      <note>Turns over each time that an action feeds this desire.</note>
    </trait>
    <trait id="physical_activity" name="Physical activity" low="Even" high="Odd">
      <note>Turns over each time that an action feeds this desire.</note>
    </trait>
    <trait id="power" name="Power" low="Even" high="Odd">
      <note>Turns over each time that an action feeds this desire.</note>
    </trait>
    <trait id="romance" name="Romance" low="Even" high="Odd">
      <note>Turns over each time that an action feeds this desire.</note>
    </trait>
    <trait id="saving" name="Saving" low="Even" high="Odd">
      <note>Turns over each time that an action feeds this desire.</note>
    </trait>
    <trait id="social_contact" name="Social contact" low="Even" high="Odd">
      <note>Turns over each time that an action feeds this desire.</note>
    </trait>
    <trait id="status" name="Status" low="Even" high="Odd">
      <note>Turns over each time that an action feeds this desire.</note>
    </trait>
    <trait id="tranquility" name="Tranquility" low="Even" high="Odd">
      <note>Turns over each time that an action feeds this desire.</note>
    </trait>
    <trait id="vengeance" name="Vengeance" low="Even" high="Odd">
      <note>Turns over each time that an action feeds this desire.</note>
    </trait>
  </model>

  <model id="urges" scope="tie" aspect="needs" name="Urges toward a thing">
    <note>What a thing is to one character. It is a formula, so no tie is stored.</note>
    <trait id="pull" name="Pull" low="No use" high="Irresistible" min="0" max="1"
           formula="2 * (reiss.acceptance_urge * target.feeds.acceptance
                         + reiss.curiosity_urge * target.feeds.curiosity
                         + reiss.eating_urge * target.feeds.eating
                         + reiss.family_urge * target.feeds.family
                         + reiss.honor_urge * target.feeds.honor
                         + reiss.idealism_urge * target.feeds.idealism
                         + reiss.independence_urge * target.feeds.independence
                         + reiss.order_urge * target.feeds.order
                         + reiss.physical_activity_urge * target.feeds.physical_activity
                         + reiss.power_urge * target.feeds.power
                         + reiss.romance_urge * target.feeds.romance
                         + reiss.saving_urge * target.feeds.saving
                         + reiss.social_contact_urge * target.feeds.social_contact
                         + reiss.status_urge * target.feeds.status
                         + reiss.tranquility_urge * target.feeds.tranquility
                         + reiss.vengeance_urge * target.feeds.vengeance)"
           source="design choice">
      <note>Each urge times what it feeds. Feeding one desire by 0.5 gives just that urge.</note>
    </trait>
  </model>

  <action id="indulge" target="thing" reach="2" duration="target.feeds.time" visible="false"
          patience="1h" story="{actor} spends time at {target}" source="design choice">
    <consider name="their urges" input="tie(self, target).urges.pull" from="0.05"/>
    <consider name="its distance" input="distance(self, target)" from="100" to="0" low="0.9"/>
  </action>

  <rule id="fed_by_a_thing" on="indulge" as="actor">
    <effect add="target.feeds.acceptance" to="reiss.acceptance_level"/>
    <effect add="target.feeds.curiosity" to="reiss.curiosity_level"/>
    <effect add="target.feeds.eating" to="reiss.eating_level"/>
    <effect add="target.feeds.family" to="reiss.family_level"/>
    <effect add="target.feeds.honor" to="reiss.honor_level"/>
    <effect add="target.feeds.idealism" to="reiss.idealism_level"/>
    <effect add="target.feeds.independence" to="reiss.independence_level"/>
    <effect add="target.feeds.order" to="reiss.order_level"/>
    <effect add="target.feeds.physical_activity" to="reiss.physical_activity_level"/>
    <effect add="target.feeds.power" to="reiss.power_level"/>
    <effect add="target.feeds.romance" to="reiss.romance_level"/>
    <effect add="target.feeds.saving" to="reiss.saving_level"/>
    <effect add="target.feeds.social_contact" to="reiss.social_contact_level"/>
    <effect add="target.feeds.status" to="reiss.status_level"/>
    <effect add="target.feeds.tranquility" to="reiss.tranquility_level"/>
    <effect add="target.feeds.vengeance" to="reiss.vengeance_level"/>
  </rule>

  <tag id="feeds_acceptance"><note>It gives its actor approval.</note></tag>
  <rule id="feed_acceptance" on="feeds_acceptance" as="actor">
    <effect add="event.amount" to="reiss.acceptance_level"/>
    <effect assign="1 - helpings.acceptance" to="helpings.acceptance"/>
  </rule>
  <goal id="seek_acceptance" wants="helpings.acceptance above 0.5">
    <consider name="the urge" input="reiss.acceptance_urge" from="0.05"/>
  </goal>
  <goal id="seek_acceptance_again" wants="helpings.acceptance below 0.5">
    <consider name="the urge" input="reiss.acceptance_urge" from="0.05"/>
  </goal>

  <tag id="feeds_curiosity"><note>It gives its actor knowledge.</note></tag>
  <rule id="feed_curiosity" on="feeds_curiosity" as="actor">
    <effect add="event.amount" to="reiss.curiosity_level"/>
    <effect assign="1 - helpings.curiosity" to="helpings.curiosity"/>
  </rule>
  <goal id="seek_curiosity" wants="helpings.curiosity above 0.5">
    <consider name="the urge" input="reiss.curiosity_urge" from="0.05"/>
  </goal>
  <goal id="seek_curiosity_again" wants="helpings.curiosity below 0.5">
    <consider name="the urge" input="reiss.curiosity_urge" from="0.05"/>
  </goal>

  <tag id="feeds_eating"><note>It gives its actor food.</note></tag>
  <rule id="feed_eating" on="feeds_eating" as="actor">
    <effect add="event.amount" to="reiss.eating_level"/>
    <effect assign="1 - helpings.eating" to="helpings.eating"/>
  </rule>
  <goal id="seek_eating" wants="helpings.eating above 0.5">
    <consider name="the urge" input="reiss.eating_urge" from="0.05"/>
  </goal>
  <goal id="seek_eating_again" wants="helpings.eating below 0.5">
    <consider name="the urge" input="reiss.eating_urge" from="0.05"/>
  </goal>

  <tag id="feeds_family"><note>It gives its actor time with family.</note></tag>
  <rule id="feed_family" on="feeds_family" as="actor">
    <effect add="event.amount" to="reiss.family_level"/>
    <effect assign="1 - helpings.family" to="helpings.family"/>
  </rule>
  <goal id="seek_family" wants="helpings.family above 0.5">
    <consider name="the urge" input="reiss.family_urge" from="0.05"/>
  </goal>
  <goal id="seek_family_again" wants="helpings.family below 0.5">
    <consider name="the urge" input="reiss.family_urge" from="0.05"/>
  </goal>

  <tag id="feeds_honor"><note>It gives its actor a life true to their code.</note></tag>
  <rule id="feed_honor" on="feeds_honor" as="actor">
    <effect add="event.amount" to="reiss.honor_level"/>
    <effect assign="1 - helpings.honor" to="helpings.honor"/>
  </rule>
  <goal id="seek_honor" wants="helpings.honor above 0.5">
    <consider name="the urge" input="reiss.honor_urge" from="0.05"/>
  </goal>
  <goal id="seek_honor_again" wants="helpings.honor below 0.5">
    <consider name="the urge" input="reiss.honor_urge" from="0.05"/>
  </goal>

  <tag id="feeds_idealism"><note>It gives its actor a fairer world.</note></tag>
  <rule id="feed_idealism" on="feeds_idealism" as="actor">
    <effect add="event.amount" to="reiss.idealism_level"/>
    <effect assign="1 - helpings.idealism" to="helpings.idealism"/>
  </rule>
  <goal id="seek_idealism" wants="helpings.idealism above 0.5">
    <consider name="the urge" input="reiss.idealism_urge" from="0.05"/>
  </goal>
  <goal id="seek_idealism_again" wants="helpings.idealism below 0.5">
    <consider name="the urge" input="reiss.idealism_urge" from="0.05"/>
  </goal>

  <tag id="feeds_independence"><note>It gives its actor freedom from others.</note></tag>
  <rule id="feed_independence" on="feeds_independence" as="actor">
    <effect add="event.amount" to="reiss.independence_level"/>
    <effect assign="1 - helpings.independence" to="helpings.independence"/>
  </rule>
  <goal id="seek_independence" wants="helpings.independence above 0.5">
    <consider name="the urge" input="reiss.independence_urge" from="0.05"/>
  </goal>
  <goal id="seek_independence_again" wants="helpings.independence below 0.5">
    <consider name="the urge" input="reiss.independence_urge" from="0.05"/>
  </goal>

  <tag id="feeds_order"><note>It gives its actor tidiness and routine.</note></tag>
  <rule id="feed_order" on="feeds_order" as="actor">
    <effect add="event.amount" to="reiss.order_level"/>
    <effect assign="1 - helpings.order" to="helpings.order"/>
  </rule>
  <goal id="seek_order" wants="helpings.order above 0.5">
    <consider name="the urge" input="reiss.order_urge" from="0.05"/>
  </goal>
  <goal id="seek_order_again" wants="helpings.order below 0.5">
    <consider name="the urge" input="reiss.order_urge" from="0.05"/>
  </goal>

  <tag id="feeds_physical_activity"><note>It gives its actor exercise.</note></tag>
  <rule id="feed_physical_activity" on="feeds_physical_activity" as="actor">
    <effect add="event.amount" to="reiss.physical_activity_level"/>
    <effect assign="1 - helpings.physical_activity" to="helpings.physical_activity"/>
  </rule>
  <goal id="seek_physical_activity" wants="helpings.physical_activity above 0.5">
    <consider name="the urge" input="reiss.physical_activity_urge" from="0.05"/>
  </goal>
  <goal id="seek_physical_activity_again" wants="helpings.physical_activity below 0.5">
    <consider name="the urge" input="reiss.physical_activity_urge" from="0.05"/>
  </goal>

  <tag id="feeds_power"><note>It gives its actor influence.</note></tag>
  <rule id="feed_power" on="feeds_power" as="actor">
    <effect add="event.amount" to="reiss.power_level"/>
    <effect assign="1 - helpings.power" to="helpings.power"/>
  </rule>
  <goal id="seek_power" wants="helpings.power above 0.5">
    <consider name="the urge" input="reiss.power_urge" from="0.05"/>
  </goal>
  <goal id="seek_power_again" wants="helpings.power below 0.5">
    <consider name="the urge" input="reiss.power_urge" from="0.05"/>
  </goal>

  <tag id="feeds_romance"><note>It gives its actor love and beauty.</note></tag>
  <rule id="feed_romance" on="feeds_romance" as="actor">
    <effect add="event.amount" to="reiss.romance_level"/>
    <effect assign="1 - helpings.romance" to="helpings.romance"/>
  </rule>
  <goal id="seek_romance" wants="helpings.romance above 0.5">
    <consider name="the urge" input="reiss.romance_urge" from="0.05"/>
  </goal>
  <goal id="seek_romance_again" wants="helpings.romance below 0.5">
    <consider name="the urge" input="reiss.romance_urge" from="0.05"/>
  </goal>

  <tag id="feeds_saving"><note>It gives its actor things put by.</note></tag>
  <rule id="feed_saving" on="feeds_saving" as="actor">
    <effect add="event.amount" to="reiss.saving_level"/>
    <effect assign="1 - helpings.saving" to="helpings.saving"/>
  </rule>
  <goal id="seek_saving" wants="helpings.saving above 0.5">
    <consider name="the urge" input="reiss.saving_urge" from="0.05"/>
  </goal>
  <goal id="seek_saving_again" wants="helpings.saving below 0.5">
    <consider name="the urge" input="reiss.saving_urge" from="0.05"/>
  </goal>

  <tag id="feeds_social_contact"><note>It gives its actor company.</note></tag>
  <rule id="feed_social_contact" on="feeds_social_contact" as="actor">
    <effect add="event.amount" to="reiss.social_contact_level"/>
    <effect assign="1 - helpings.social_contact" to="helpings.social_contact"/>
  </rule>
  <goal id="seek_social_contact" wants="helpings.social_contact above 0.5">
    <consider name="the urge" input="reiss.social_contact_urge" from="0.05"/>
  </goal>
  <goal id="seek_social_contact_again" wants="helpings.social_contact below 0.5">
    <consider name="the urge" input="reiss.social_contact_urge" from="0.05"/>
  </goal>

  <tag id="feeds_status"><note>It gives its actor standing.</note></tag>
  <rule id="feed_status" on="feeds_status" as="actor">
    <effect add="event.amount" to="reiss.status_level"/>
    <effect assign="1 - helpings.status" to="helpings.status"/>
  </rule>
  <goal id="seek_status" wants="helpings.status above 0.5">
    <consider name="the urge" input="reiss.status_urge" from="0.05"/>
  </goal>
  <goal id="seek_status_again" wants="helpings.status below 0.5">
    <consider name="the urge" input="reiss.status_urge" from="0.05"/>
  </goal>

  <tag id="feeds_tranquility"><note>It gives its actor peace and safety.</note></tag>
  <rule id="feed_tranquility" on="feeds_tranquility" as="actor">
    <effect add="event.amount" to="reiss.tranquility_level"/>
    <effect assign="1 - helpings.tranquility" to="helpings.tranquility"/>
  </rule>
  <goal id="seek_tranquility" wants="helpings.tranquility above 0.5">
    <consider name="the urge" input="reiss.tranquility_urge" from="0.05"/>
  </goal>
  <goal id="seek_tranquility_again" wants="helpings.tranquility below 0.5">
    <consider name="the urge" input="reiss.tranquility_urge" from="0.05"/>
  </goal>

  <tag id="feeds_vengeance"><note>It gives its actor scores settled.</note></tag>
  <rule id="feed_vengeance" on="feeds_vengeance" as="actor">
    <effect add="event.amount" to="reiss.vengeance_level"/>
    <effect assign="1 - helpings.vengeance" to="helpings.vengeance"/>
  </rule>
  <goal id="seek_vengeance" wants="helpings.vengeance above 0.5">
    <consider name="the urge" input="reiss.vengeance_urge" from="0.05"/>
  </goal>
  <goal id="seek_vengeance_again" wants="helpings.vengeance below 0.5">
    <consider name="the urge" input="reiss.vengeance_urge" from="0.05"/>
  </goal>
</mien>
