<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note>The four main models and one character, for pictures of the Traits and Characters pages.</note>

  <include href="library:ffm"/>
  <include href="library:mbti"/>
  <include href="library:ekman"/>
  <include href="library:reiss"/>

  <character id="zoe" name="Zoe">
    <note>A mapmaker's daughter, who has never once stayed on the road.</note>
    <set trait="ffm.openness" value="0.6"/>
    <set trait="ffm.conscientiousness" value="-0.4"/>
    <set trait="ffm.agreeableness" value="0.3"/>
    <set trait="ffm.neuroticism" value="0.2"/>
    <set trait="feeling.hope" value="0.7"/>
    <set trait="feeling.frustration" value="0.4"/>
    <set trait="feeling.surprise" value="0.5"/>
  </character>
</mien>
