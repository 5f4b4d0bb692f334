// Every page. It has nothing but what all the bundles share, so that chunk takes its place.
import "./page/common";
