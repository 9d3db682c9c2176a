<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note>Characters who judge what is done to them, like or dislike you, and show it.</note>

  <include href="library:mbti"/>
  <include href="library:ekman"/>
  <include href="library:appraisal"/>
  <include href="library:face"/>

  <character id="player" name="The player"/>
  <character id="friend" name="A friend" like="enfj"/>
  <character id="rival" name="A rival" like="entj"/>
</mien>
