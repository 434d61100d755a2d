package main

import "github.com/spf13/cobra"

func reviewCommand(*console) *cobra.Command { return &cobra.Command{Use: "review", Hidden: true} }
