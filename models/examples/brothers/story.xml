<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note>Everything but the cast, which brothers.xml and types.xml each give in their own way.</note>

  <include href="library:ffm"/>
  <include href="library:mbti"/>
  <include href="library:ekman"/>
  <include href="library:appraisal"/>

  <include href="work.xml"/>
  <include href="home.xml"/>
  <include href="quarrels.xml"/>
  <include href="scenarios.xml"/>

  <override trait="appraisal.sway" formula="0.17">
    <note>These three go back years, so liking moves a little slowly.</note>
  </override>
  <override trait="appraisal.day" formula="2min">
    <note>One evening here stands for days of living together.</note>
  </override>
</mien>
