<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note>Each survivor has a temperament, a task to keep, and a view of the others.</note>

  <include href="library:ffm"/>
  <include href="library:bond"/>

  <role id="keeper"/>
  <archetype id="survivor"/>

  <character id="mara" name="Mara" like="survivor">
    <note>The cabin girl: nervous, fanciful and dutiful.</note>
    <set trait="ffm.anxiety" value="0.8"/>
    <set trait="ffm.vulnerability" value="0.6"/>
    <set trait="ffm.imagination" value="0.9"/>
    <set trait="ffm.conscientiousness" value="0.5"/>
    <tie to="cask" as="keeper"/>
    <tie to="ines"><set trait="bond.liking" value="0.2"/></tie>
  </character>

  <character id="dunstan" name="Dunstan" like="survivor">
    <note>The carpenter: hot-tempered, hard-working, and in love with Ines.</note>
    <set trait="ffm.anger" value="0.8"/>
    <set trait="ffm.agreeableness" value="-0.4"/>
    <set trait="ffm.conscientiousness" value="0.6"/>
    <tie to="raft" as="keeper"/>
    <tie to="ines"><set trait="bond.liking" value="0.7"/></tie>
  </character>

  <character id="ines" name="Ines" like="survivor">
    <note>The ship's doctor: steady, kind, and more curious than afraid.</note>
    <set trait="ffm.neuroticism" value="-0.5"/>
    <set trait="ffm.intellect" value="0.8"/>
    <set trait="ffm.sympathy" value="0.8"/>
    <set trait="ffm.extraversion" value="0.3"/>
    <tie to="larder" as="keeper"/>
    <tie to="piet"><set trait="bond.liking" value="0.3"/></tie>
  </character>

  <character id="piet" name="Piet" like="survivor">
    <note>A passenger: gentle, quiet and easily cast down.</note>
    <set trait="ffm.depression" value="0.8"/>
    <set trait="ffm.vulnerability" value="0.3"/>
    <set trait="ffm.sympathy" value="0.4"/>
    <set trait="ffm.extraversion" value="-0.4"/>
    <tie to="shelter" as="keeper"/>
  </character>
</mien>
