<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note>Five days in the same town. Only the starting state and the timeline differ.</note>

  <scenario id="town" abstract="true" share="90%">
    <place id="desks" name="the office" x="100" y="0" radius="4"/>
    <place id="lounge" name="the lounge" x="-4" y="0" radius="2"/>
    <place id="kitchen" name="the kitchen" x="4" y="0" radius="2"/>
    <spawn who="office" x="100" y="0"/>

    <expect name="No personal business at work" never="personal" if="job.on_duty above 0"/>
    <expect name="No professional business at home" never="professional" if="job.on_duty == 0"/>
    <expect name="Attacking needs anger and dislike" never="attack"
            if="ekman.anger at most 0.5 or tie(self, target).bond.liking at least 0"/>
  </scenario>

  <!-- At work -->
  <scenario id="bad_morning" like="town" abstract="true">
    <spawn who="tom" at="desks"><set trait="ekman.anger" value="0.9"/></spawn>
    <spawn who="jack" at="desks"/>
    <spawn who="kate" at="desks"/>
  </scenario>

  <scenario id="work" like="bad_morning" length="5min">
    <tally id="working" happens="work"/>
    <expect id="scolding" name="Tom scolds Jack" happens="scold" by="tom" to="jack"/>
    <expect name="Tom scolds Kate" happens="scold" by="tom" to="kate"/>
    <tally id="scoldings" happens="scold" by="tom"/>
    <expect id="flattery" name="Kate then flatters him" happens="flatter" by="kate" to="tom"
            after="scoldings"/>
    <expect name="Jack does not" never="flatter" by="jack"/>
    <expect name="Tom stops scolding before work starts" never="scold" after="working"/>
    <expect name="Jack works" happens="work" stage="done" by="jack" after="flattery"/>
    <expect name="Kate works" happens="work" stage="done" by="kate" after="flattery"/>
    <expect name="Tom praises Jack" happens="praise" by="tom" to="jack" after="working"/>
    <expect name="Tom praises Kate" happens="praise" by="tom" to="kate" after="working"/>
    <expect name="No scolding after the first minute" never="scold" from="1min"/>
    <expect name="Both keep working" that="job.output above 0.4" when="always" from="2min"
            each="tie(self, tom) is employee"/>
    <expect name="Tom is still praising at the end" happens="praise" by="tom" from="4min"/>
  </scenario>

  <!-- At home. Kate is in the kitchen, where each brother looks in now and then. -->
  <scenario id="evening" like="town" abstract="true" length="10min">
    <spawn who="tom" at="lounge"/>
    <spawn who="jack" at="lounge"/>
    <spawn who="kate" at="kitchen"/>
    <at time="40" every="2min"><move who="jack" to="kitchen" walk="true"/></at>
    <at time="60" every="2min"><move who="jack" to="lounge" walk="true"/></at>
    <at time="100" every="2min"><move who="tom" to="kitchen" walk="true"/></at>
    <at time="120" every="2min"><move who="tom" to="lounge" walk="true"/></at>

    <expect id="reaching_out" name="Tom reaches out to Jack" happens="overture" stage="done"
            by="tom" to="jack"/>
    <expect name="Kate shows Tom affection" happens="affection" stage="perform" by="kate" to="tom"/>
    <expect name="Kate shows Jack affection" happens="affection" stage="perform" by="kate"
            to="jack"/>
  </scenario>

  <scenario id="home_private" like="evening">
    <wall x1="0" y1="-20" x2="0" y2="20"/>
    <expect name="Tom helps Jack" happens="help" stage="done" by="tom" to="jack"/>
    <expect name="Tom hugs Jack" happens="hug" stage="done" by="tom" to="jack"/>
    <expect id="snubs" name="Jack snubs him" happens="snub" by="jack" to="tom" least="3"/>
    <expect name="In time he stops" never="snub" from="7min"/>
    <expect name="He stops before Tom does" that="snubs.last below reaching_out.last"/>
    <expect name="He has come to like Tom" that="tie(jack, tom).bond.liking above 0"/>
    <expect name="Neither sees her with the other" never="see_a_rival"/>
    <expect name="Nobody attacks" never="attack"/>
  </scenario>

  <scenario id="home_public" like="evening">
    <note>The same evening, without the wall.</note>
    <tally id="seen" happens="see_a_rival"/>
    <expect id="tom_jealous" name="Tom is jealous" happens="jealousy" by="tom" to="jack"/>
    <expect name="Jack is jealous" happens="jealousy" by="jack" to="tom"/>
    <expect name="Tom stops reaching out" never="overture" by="tom" to="jack" from="3min"/>
    <expect name="He has come to dislike Jack" that="tie(tom, jack).bond.liking below 0"/>
    <expect name="Jack attacks Tom" happens="attack" stage="perform" by="jack" to="tom"
            after="seen"/>
    <expect name="Tom attacks Jack" happens="attack" stage="perform" by="tom" to="jack"
            after="tom_jealous"/>
  </scenario>

  <!-- From work to home -->
  <scenario id="settled_then_home" like="bad_morning" length="9min">
    <wall x1="0" y1="-20" x2="0" y2="20"/>
    <at time="5min" story="They go home">
      <move who="tom jack" to="lounge"/>
      <move who="kate" to="kitchen"/>
    </at>
    <expect name="The day has settled" never="scold" from="1min"/>
    <expect name="Jack has been praised" happens="praise" to="jack" until="5min"/>
    <expect name="Tom reaches out at once" happens="overture" stage="done" by="tom" to="jack"
            least="2" from="5min" until="6min"/>
    <expect name="Jack does not snub at first" never="snub" until="6min"/>
    <expect name="He does once the day wears off" happens="snub" by="jack" to="tom" from="6min"/>
    <expect name="Nobody attacks" never="attack"/>
  </scenario>

  <scenario id="upset_then_home" like="bad_morning" length="3min">
    <at time="0" every="1" until="1min" if="doing(tom, scold, jack)" story="They are sent home">
      <move who="tom jack kate" to="lounge"/>
    </at>
    <expect name="The scolding is cut short" happens="scold" stage="interrupted" to="jack"/>
    <expect id="blow" name="Jack attacks Tom" happens="attack" stage="perform" by="jack" to="tom"/>
    <expect name="Kate sees it" happens="attack" stage="perceived" by="kate"/>
    <tally id="comfort" happens="affection" stage="perform" by="kate" to="tom"/>
    <expect name="She then shows Tom affection" that="comfort.last above blow.first"/>
    <expect name="And Jack none" never="affection" stage="perform" by="kate" to="jack"/>
    <expect name="Kate strikes nobody" never="attack" by="kate"/>
  </scenario>
</mien>
