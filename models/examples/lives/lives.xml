<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note>
    Sixteen neighbours, each given a Myers-Briggs type and nothing else. No behaviour reads a type.
    It reads desires, emotions, mood and the five factors, which the library's links keep in step
    with the type. Every figure is a design choice.

    Try: mien run lives.xml --follow ada
  </note>

  <include href="library:mbti"/>
  <include href="pastimes.xml"/>   <!-- what they do with their days -->
  <include href="upsets.xml"/>     <!-- three events, and ways to meet them -->
  <include href="scenarios.xml"/>

  <character id="edda" name="Edda" like="estj"/>
  <character id="rafe" name="Rafe" like="estp"/>
  <character id="molly" name="Molly" like="esfj"/>
  <character id="zoe" name="Zoe" like="esfp"/>
  <character id="victor" name="Victor" like="entj"/>
  <character id="felix" name="Felix" like="entp"/>
  <character id="grace" name="Grace" like="enfj"/>
  <character id="juno" name="Juno" like="enfp"/>
  <character id="walter" name="Walter" like="istj"/>
  <character id="kit" name="Kit" like="istp"/>
  <character id="hannah" name="Hannah" like="isfj"/>
  <character id="lark" name="Lark" like="isfp"/>
  <character id="ada" name="Ada" like="intj"/>
  <character id="theo" name="Theo" like="intp"/>
  <character id="iris" name="Iris" like="infj"/>
  <character id="wren" name="Wren" like="infp"/>
</mien>
