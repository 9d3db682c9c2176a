<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <include href="library:ekman"/>
  <include href="answer.xml"/>
  <cast href="cast.csv"/>
</mien>
