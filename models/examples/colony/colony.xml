<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note>
    Forty settlers farm, bake, marry and sleep for three weeks, through a murder and a fire. A day
    lasts two minutes. No option of the world is changed, and every figure is a design choice.

    Try: mien run colony.xml --follow corvin
  </note>

  <include href="library:ffm"/>
  <include href="library:appraisal"/>

  <include href="work.xml"/>     <!-- jobs, and the goods that they make -->
  <include href="home.xml"/>     <!-- meals and beds -->
  <include href="company.xml"/>  <!-- the faction, friendship and marriage -->
  <include href="trouble.xml"/>  <!-- the murder and the fire -->
  <include href="mood.xml"/>     <!-- how they feel about it all -->
  <include href="scenarios.xml"/>

  <model id="clock" scope="world">
    <trait id="hour" min="0" max="24" formula="mod(6 + 24 * now() / 2min, 24)"/>
    <trait id="is_work_time" formula="hour at least 6 and hour below 16"/>
    <trait id="is_evening" formula="hour at least 16 and hour below 22"/>
    <trait id="is_night" formula="hour at least 22 or hour below 6"/>
  </model>

  <override trait="appraisal.day" formula="2min"/>

  <archetype id="settler"><tie to="colony" as="member"/></archetype>
  <archetype id="farmer" like="settler"/>
  <archetype id="woodcutter" like="settler"/>
  <archetype id="baker" like="settler"/>

  <population id="settlers">
    <normal trait="ffm.extraversion ffm.agreeableness ffm.conscientiousness" sd="0.3"/>
  </population>
  <population id="farmers" like="settlers"><member like="farmer"/></population>
  <population id="woodcutters" like="settlers"><member like="woodcutter"/></population>
  <population id="bakers" like="settlers"><member like="baker"/></population>

  <character id="corvin" name="Corvin" like="woodcutter">
    <set trait="ffm.agreeableness" value="-0.8"/>
    <set trait="ffm.extraversion" value="-0.8"/>
    <tie to="edda" as="rival"><set trait="bond.liking" value="-0.9"/></tie>
  </character>
  <character id="edda" name="Edda" like="farmer">
    <tie to="osric" as="spouse"><set trait="bond.liking" value="0.8"/></tie>
  </character>
  <character id="osric" name="Osric" like="baker">
    <tie to="edda"><set trait="bond.liking" value="0.8"/></tie>
  </character>
</mien>
