<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note>Five factors, types, desires and emotions, which all move each other.</note>

  <include href="library:ffm"/>
  <include href="library:mbti"/>
  <include href="library:reiss"/>
  <include href="library:ekman"/>

  <character id="ada" name="Ada" like="intj"/>
  <character id="zoe" name="Zoe" like="esfp"/>
</mien>
