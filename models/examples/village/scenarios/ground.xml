<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note>The map and the cast, which village.xml and control.xml share.</note>

  <include href="library:mbti"/>

  <scenario id="ground" abstract="true" length="24min" beat="0.5" step="0.5">
    <note>A day lasts 24 minutes, since the library's needs and emotions are paced for play.</note>
    <place id="green" name="the green" radius="22"/>
    <gait action="wander" move="roam" at="green"/>

    <spawn who="park" x="0" y="18"/>
    <spawn who="library" x="16" y="9"/>
    <spawn who="disco" x="16" y="-9"/>
    <spawn who="flats" x="0" y="-18"/>
    <spawn who="school" x="-16" y="-9"/>
    <spawn who="cafe" x="-16" y="9"/>

    <spawn who="estj" at="green"/>
    <spawn who="estp" at="green"/>
    <spawn who="esfj" at="green"/>
    <spawn who="esfp" at="green"/>
    <spawn who="entj" at="green"/>
    <spawn who="entp" at="green"/>
    <spawn who="enfj" at="green"/>
    <spawn who="enfp" at="green"/>
    <spawn who="istj" at="green"/>
    <spawn who="istp" at="green"/>
    <spawn who="isfj" at="green"/>
    <spawn who="isfp" at="green"/>
    <spawn who="intj" at="green"/>
    <spawn who="intp" at="green"/>
    <spawn who="infj" at="green"/>
    <spawn who="infp" at="green"/>
  </scenario>
</mien>
